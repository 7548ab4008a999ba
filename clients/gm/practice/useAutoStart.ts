import { useEffect, useRef } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import type { ConsoleProps } from "../props";
import { botsFor } from "./lineup";

/**
 * Adds bots to each practice game once the phones in `names` have a position. The first game then starts by itself;
 * later ones wait in the lobby, where the host can try the options.
 */
export function useAutoStart({ host, view }: ConsoleProps, names: string[]): void {
  const preparedGame = useRef(0);
  const { setup, roster, world } = view;
  const phonesAreIn = world.players.filter(({ lastFix }) => lastFix !== null).length >= names.length;

  const prepare = async () => {
    for (const { classId, count } of botsFor(setup, roster.filter(({ isBot }) => !isBot).length)) {
      const missing = count - roster.filter((entry) => entry.classId === classId).length;
      if (missing > 0) await host.command({ type: "add_bots", classId, count: missing });
    }
    if (setup.gameNumber === 1) await host.command({ type: "start" });
  };
  useEffect(() => {
    if (preparedGame.current === setup.gameNumber || !phonesAreIn || stageOf(view) !== "lobby") return;
    preparedGame.current = setup.gameNumber;
    prepare();
  });

  // Admit a practice phone that joins during the game, since the host has just added it.
  const playerId = host.group.value?.waiting.find(({ name }) => names.includes(name))?.id;
  useEffect(() => void (playerId && host.command({ type: "admit", playerId })), [host, playerId]);
}
