import { formatNames } from "../../common/format";
import { Badge } from "../../common/ui/Badge";
import type { RosterEntry } from "../../common/world";
import type { DeskProps } from "../props";
import { Need } from "../safety/SosBadge";
import { conditionOf } from "./phoneStatus";
import { playerOf } from "./players";

interface Props extends DeskProps {
  entry: RosterEntry;
  /** With this, a tap ticks the row and does not open the player's sheet. */
  tick?: { on: boolean; toggle(): void };
}

export function PlayerRow({ gm, view, entry, tick }: Props) {
  const { id, isBot } = entry;
  const { tone, text } = conditionOf(view, entry);
  const content = (
    <>
      <Names entry={entry} />{" "}
      <Need gm={gm} playerId={id}>
        <Badge tone={tone}>{text}</Badge>
      </Need>
    </>
  );
  return (
    <li>
      {tick ? (
        <label class="roster-row">
          <input type="checkbox" checked={tick.on} onChange={tick.toggle} />
          {content}
        </label>
      ) : (
        <button
          type="button"
          class="roster-row"
          aria-current={gm.desk.selected.value === id}
          onClick={() => gm.lookAt(id)}
        >
          <span class="roster-color" data-bot={isBot} style={{ backgroundColor: playerOf(view, id)?.color }} />
          {content}
        </button>
      )}
    </li>
  );
}

export function Names({ entry: { name, companions = [], benched } }: { entry: RosterEntry }) {
  const notes = [benched && "sitting out", companions.length > 0 && `with ${formatNames(companions, Infinity)}`];
  return (
    <span class="grow roster-names">
      <strong class="one-line">{name}</strong> <span class="hint">{notes.filter(Boolean).join(", ")}</span>
    </span>
  );
}
