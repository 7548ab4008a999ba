import { formatNames } from "../../common/format";
import { tr } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import type { RosterEntry } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { SosBadge } from "../safety/SosBadge";
import { oldFixAge, phoneStatusOf } from "./phoneStatus";
import { playerOf } from "./players";

interface Props extends ConsoleProps {
  entry: RosterEntry;
  /** Makes the row a checkbox, in place of a button that opens the player's sheet. */
  tick?: { on: boolean; toggle(): void };
}

export function PlayerRow({ host, view, entry, tick }: Props) {
  const { id, isBot } = entry;
  const { tone, text } = phoneStatusOf(view, entry);
  const content = (
    <>
      <PlayerNames entry={entry} fixAge={oldFixAge(playerOf(view, id))} />{" "}
      <SosBadge host={host} playerId={id}>
        <Badge tone={tone}>{text}</Badge>
      </SosBadge>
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
          aria-current={host.ui.selectedPlayerId.value === id}
          onClick={() => host.showPlayer(id)}
        >
          <span class="roster-color" data-bot={isBot} style={{ backgroundColor: playerOf(view, id)?.color }} />
          {content}
        </button>
      )}
    </li>
  );
}

type Named = Pick<RosterEntry, "name" | "companions" | "benched" | "screenMayLock">;

export function PlayerNames({ entry, fixAge }: { entry: Named; fixAge?: string }) {
  const { name, companions = [], benched, screenMayLock } = entry;
  const notes = [
    benched && tr("sitting out"),
    companions.length > 0 && tr("with {names}", { names: formatNames(companions, Infinity) }),
    fixAge && tr("last fix {timeAgo}", { timeAgo: fixAge }),
    screenMayLock && tr("screen may lock"),
  ];
  return (
    <span class="grow roster-names">
      <strong class="one-line">{name}</strong> <span class="hint">{notes.filter(Boolean).join(", ")}</span>
    </span>
  );
}
