import { mdiRobot } from "@mdi/js";
import { formatTime } from "../format";
import { marksIn, playerName, rosterEntryOf, teamInitials, type View } from "../game/view";
import { tr } from "../i18n/translate";
import { Icon } from "../ui/Icon";
import type { GmPlayer, LatLng, SeenPlayer } from "../wire";
import { Pin } from "./Pin";
import { SightingTrail } from "./SightingTrail";

const SNAPSHOT_EVERY_MS = 1000;

interface Props {
  name: string;
  position: LatLng;
  color: string;
  heading?: number;
  /** Shown after the name when the position is out of date, such as "no signal". */
  staleNote?: string;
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
  staleNote,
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
        data-doubtful={Boolean(staleNote)}
        data-marked={Boolean(mark)}
        style={{ color }}
      >
        {heading !== undefined && <span class="pin-heading" style={{ transform: `rotate(${heading}deg)` }} />}
        {team ? <span class="pin-team" data-initials={team} /> : kind === "bot" && <Icon path={mdiRobot} />}
      </span>
      <span class="pin-name" data-kind={kind}>
        <span class="one-line">{staleNote ? `${name} · ${staleNote}` : name}</span>
        {mark && <span class="pin-mark">{mark}</span>}
      </span>
    </Pin>
  );
}

/** Everyone in the snapshot who has a position. A phone's own player is not among them. */
export function PlayerPins({ view }: { view: View }) {
  // Players in a team of only bots show the robot icon, and not the team's initials.
  const teamsWithPeople = new Set(view.roster.filter(({ isBot }) => !isBot).map(({ teamId }) => teamId));
  const initialsOf = (id: string) => {
    const teamId = rosterEntryOf(view, id)?.teamId ?? null;
    return teamsWithPeople.has(teamId) ? teamInitials(view, teamId) : undefined;
  };
  const players: (Omit<SeenPlayer, "position"> & Pick<GmPlayer, "position">)[] = view.world.players;
  return (
    <>
      {players.map(
        ({ id, position, color, trail }) =>
          position &&
          trail && (
            <SightingTrail key={id} trail={trail} to={position} color={color} elapsedMs={view.world.elapsedMs} />
          ),
      )}
      {players.map(
        ({ id, position, color, heading, stale, ageMs, state }) =>
          position && (
            <PlayerPin
              key={id}
              name={playerName(view, id)}
              kind={rosterEntryOf(view, id)?.isBot ? "bot" : "person"}
              position={position}
              color={color}
              heading={heading}
              mark={marksIn(view.setup, state).slice(0, 2).join(", ")}
              team={initialsOf(id)}
              staleNote={stale ? tr("no signal") : ageMs ? tr("{time} ago", { time: formatTime(ageMs) }) : undefined}
            />
          ),
      )}
    </>
  );
}
