import { mdiRobot } from "@mdi/js";
import { formatTime } from "../format";
import { entryOf, marksIn, playerName, teamInitials, type View } from "../game/view";
import { Icon } from "../ui/Icon";
import type { LatLng } from "../world";
import { Pin } from "./Pin";

const SNAPSHOT_EVERY_MS = 1000;

interface Props {
  name: string;
  position: LatLng;
  color: string;
  heading?: number;
  /** Said after the name, of a position that is not to be trusted. */
  doubt?: string;
  mark?: string;
  /** The team's initials, so that its colour is not the only sign of it. */
  team?: string;
  kind: "you" | "person" | "bot";
  glideMs?: number;
}

export function PlayerPin({
  name,
  position,
  color,
  heading,
  doubt,
  mark,
  team,
  kind,
  glideMs = SNAPSHOT_EVERY_MS,
}: Props) {
  return (
    <Pin position={position} level={kind === "you" ? "you" : "player"} glideMs={glideMs}>
      <span
        class="pin-player"
        data-kind={kind}
        data-doubtful={Boolean(doubt)}
        data-marked={Boolean(mark)}
        style={{ color }}
      >
        {heading !== undefined && <span class="pin-heading" style={{ transform: `rotate(${heading}deg)` }} />}
        {team ? <span class="pin-team" data-initials={team} /> : kind === "bot" && <Icon path={mdiRobot} />}
      </span>
      <span class="pin-name" data-kind={kind}>
        <span class="one-line">{doubt ? `${name} · ${doubt}` : name}</span>
        {mark && <span class="pin-mark">{mark}</span>}
      </span>
    </Pin>
  );
}

/** Everyone in the snapshot who has a position. A phone's own player is not among them. */
export function Players({ view }: { view: View }) {
  // A team of bots is known by its robots' faces.
  const peopled = new Set(view.roster.filter(({ isBot }) => !isBot).map(({ teamId }) => teamId));
  const initialsOf = (id: string) => {
    const teamId = entryOf(view, id)?.teamId ?? null;
    return peopled.has(teamId) ? teamInitials(view, teamId) : undefined;
  };
  return (
    <>
      {view.world.players.map(
        ({ id, position, color, heading, stale, ageMs, state }) =>
          position && (
            <PlayerPin
              key={id}
              name={playerName(view, id)}
              kind={entryOf(view, id)?.isBot ? "bot" : "person"}
              position={position}
              color={color}
              heading={heading}
              mark={marksIn(state).slice(0, 2).join(", ")}
              team={initialsOf(id)}
              doubt={stale ? "no signal" : ageMs ? `${formatTime(ageMs)} ago` : undefined}
            />
          ),
      )}
    </>
  );
}
