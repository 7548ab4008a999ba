import { useState } from "preact/hooks";
import { Panels } from "../../common/displays/Panels";
import { formatDistance, formatNames, formatValue } from "../../common/format";
import { guidanceOf } from "../../common/game/turns";
import { playerName } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { FactTable } from "./FactTable";
import type { SheetProps } from "./PlayerSheet";

/** A text summary of a player's screen, for "See as". The map shows their view meanwhile. */
export function PlayerViewSummary({ host, view }: SheetProps) {
  const world = host.playerView.latest.value?.world;
  const [panelId, showPanel] = useState<string | null>(null);
  if (!world) return <p class="hint">{tr("Waiting for the next snapshot…")}</p>;
  const { turn, hud, offers, prospects } = world.you;
  const { text, navigation } = guidanceOf(world.you);
  const meters = navigation?.distanceMeters;
  const labels = (verbs: { label: string }[]) => verbs.map(({ label }) => label).join(", ");
  const inSight = world.players.map(({ id }) => playerName(view, id));
  const facts: [string, string][] = [
    [tr("Objective"), text ? `${text}${meters ? ` (${formatDistance(meters)})` : ""}` : tr("None")],
    ...hud.map(({ label, value, max, format }): [string, string] => [
      label,
      max === null
        ? formatValue(value, format)
        : tr("{value} of {max}", { value: formatValue(value, format), max: formatValue(max, format) }),
    ]),
    [tr("Can do now"), labels(offers) || tr("Nothing")],
    [trc("heading of actions that a player cannot do yet", "Not yet"), labels(prospects) || tr("Nothing")],
    [tr("Can see"), formatNames(inSight, 4) || tr("Nobody")],
  ];
  if (world.round)
    facts.unshift([
      trc("in a round of a game", "Turn"),
      turn ? `${turn.name}: ${turn.stepLabel}` : trc("a turn in a game", "Not theirs"),
    ]);
  return (
    <>
      <FactTable label={tr("On their screen")} facts={facts} />
      <Panels panels={world.panels ?? []} shownId={panelId} onShow={showPanel} />
    </>
  );
}
