import { useState } from "preact/hooks";
import { Panels } from "../../common/displays/Panels";
import { formatDistance, formatNames, formatValue } from "../../common/format";
import { guidanceOf } from "../../common/game/turns";
import { playerName } from "../../common/game/view";
import { FactTable } from "./FactTable";
import type { SheetProps } from "./PlayerSheet";

/** A text summary of a player's screen, for "See as". The map shows their view meanwhile. */
export function PlayerViewSummary({ host, view }: SheetProps) {
  const world = host.playerView.latest.value?.world;
  const [panelId, showPanel] = useState<string | null>(null);
  if (!world) return <p class="hint">Waiting for the next snapshot…</p>;
  const { turn, hud, offers, prospects } = world.you;
  const { text, navigation } = guidanceOf(world.you);
  const meters = navigation?.distanceMeters;
  const labels = (verbs: { label: string }[]) => verbs.map(({ label }) => label).join(", ");
  const inSight = world.players.map(({ id }) => playerName(view, id));
  const facts: [string, string][] = [
    ["Objective", text ? `${text}${meters ? ` (${formatDistance(meters)})` : ""}` : "None"],
    ...hud.map(({ label, value, max, format }): [string, string] => [
      label,
      formatValue(value, format) + (max === null ? "" : ` of ${formatValue(max, format)}`),
    ]),
    ["Can do now", labels(offers) || "Nothing"],
    ["Not yet", labels(prospects) || "Nothing"],
    ["Can see", formatNames(inSight, 4) || "Nobody"],
  ];
  if (world.round) facts.unshift(["Turn", turn ? `${turn.name}: ${turn.stepLabel}` : "Not theirs"]);
  return (
    <>
      <FactTable label="On their screen" facts={facts} />
      <Panels panels={world.panels ?? []} shownId={panelId} onShow={showPanel} />
    </>
  );
}
