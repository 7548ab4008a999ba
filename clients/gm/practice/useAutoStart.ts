import { useEffect, useRef } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import type { DeskProps } from "../props";
import { botsFor } from "./lineup";

/**
 * Once the practice phones of these `names` are on the map, gives each game its bots. The first game then starts by
 * itself; later ones wait in the lobby, where the host can try the options.
 */
export function useKickoff({ gm, view }: DeskProps, names: string[]): void {
  const preparedGame = useRef(0);
  const { setup, roster, world } = view;
  const phonesAreIn = world.players.filter(({ lastFix }) => lastFix !== null).length >= names.length;

  const prepare = async () => {
    for (const { classId, count } of botsFor(setup, roster.filter(({ isBot }) => !isBot).length)) {
      const missing = count - roster.filter((entry) => entry.classId === classId).length;
      if (missing > 0) await gm.command({ type: "add_bots", classId, count: missing });
    }
    if (setup.gameNumber === 1) await gm.command({ type: "start" });
  };
  useEffect(() => {
    if (preparedGame.current === setup.gameNumber || !phonesAreIn || stageOf(view) !== "lobby") return;
    preparedGame.current = setup.gameNumber;
    prepare();
  });

  // A phone that is added during the game would have to wait for the host, who has just asked for it.
  const playerId = gm.group.value?.waiting.find(({ name }) => names.includes(name))?.id;
  useEffect(() => void (playerId && gm.command({ type: "admit", playerId })), [gm, playerId]);
}
