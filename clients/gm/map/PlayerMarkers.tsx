import { mdiAccountAlert, mdiAlertOctagon, mdiMapMarkerRadius, mdiRobot } from "@mdi/js";
import { playerName, rosterEntryOf, standingText, teamInitials, teamName } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr, trc } from "../../common/i18n/translate";
import { Pin } from "../../common/map/Pin";
import { Line, Ring } from "../../common/map/shapes";
import { Icon } from "../../common/ui/Icon";
import type { GmPlayer, LatLng } from "../../common/wire";
import { oldFixAge } from "../people/phoneStatus";
import { playerOf } from "../people/players";
import type { ConsoleProps } from "../props";
import { ARRIVED_METERS } from "../safety/meetingPlace";
import { rarestMarks } from "./playerMarks";

const SNAPSHOT_EVERY_MS = 1000;
const FIX_COLOR = "#1559d6";
/** The raw fix gets its own marker only beyond this distance, or it would just cover the player's. */
const APART_METERS = 5;

/** Markers for every player, even those whom the rules hide. With `tappable`, tapping one opens their sheet. */
export function PlayerMarkers({ host, view, tappable }: ConsoleProps & { tappable: boolean }) {
  const { players, recall } = view.world;
  const marks = rarestMarks(view.setup, players);
  const selected = playerOf(view, host.ui.selectedPlayerId.value ?? "");
  return (
    <>
      {recall && <MeetingPlace position={recall.position} />}
      {players.map((player) => (
        <Marker
          key={player.id}
          host={host}
          view={view}
          player={player}
          mark={marks.get(player.id)}
          tappable={tappable}
        />
      ))}
      {selected && <RawFix key={selected.id} player={selected} />}
      {host.rollCall.departed.map(
        ({ id, name, position }) =>
          position &&
          !host.rollCall.isBack(id) && (
            <Pin key={id} position={position} level="player">
              <span class="pin-departed">
                <Icon path={mdiAccountAlert} />
              </span>
              <span class="pin-name">
                <span class="one-line">{name}</span>{" "}
                <span class="pin-mark">{trc("where a player left the session", "left here")}</span>
              </span>
            </Pin>
          ),
      )}
      {host.alerts.activeSos.value.map(({ id, playerId, name, position: calledFrom }) => {
        const position = playerOf(view, playerId)?.lastFix ?? calledFrom;
        return (
          position && (
            <Pin key={id} position={position} level="handle">
              <span class="pin-sos">
                <Icon path={mdiAlertOctagon} />
              </span>
              <span class="pin-name">
                <span class="one-line">{name}</span> <span class="pin-mark">{host.alerts.sosLabelOf(playerId)}</span>
              </span>
            </Pin>
          )
        );
      })}
    </>
  );
}

function Marker({
  host,
  view,
  player,
  mark,
  tappable,
}: ConsoleProps & { player: GmPlayer; mark?: string; tappable: boolean }) {
  const { id, color, heading, stale, lastFix } = player;
  // During a recall the host needs the person's real position, so the raw fix is preferred to the game's.
  const position = view.world.recall ? (lastFix ?? player.position) : (player.position ?? lastFix);
  if (!position) return null;
  const { isBot, teamId, benched, online, tracker, gpsStopped } = rosterEntryOf(view, id) ?? {};
  const name = playerName(view, id);
  const doubtful =
    stale || ((online === false || gpsStopped) && tracker !== "heard") || player.fixProblem !== undefined;
  const note = benched ? standingText("benched") : [mark, oldFixAge(player)].filter(Boolean).join(", ");
  const selected = host.ui.selectedPlayerId.value === id;
  const calling = host.alerts.sosLabelOf(id);
  return (
    <Pin position={position} level={selected ? "you" : "player"} glideMs={SNAPSHOT_EVERY_MS}>
      <span
        class="pin-player"
        data-kind={isBot ? "bot" : "person"}
        data-doubtful={doubtful}
        data-selected={selected}
        style={{ color }}
      >
        {heading !== undefined && <span class="pin-heading" style={{ transform: `rotate(${heading}deg)` }} />}
        {teamId ? (
          <span class="pin-team" data-initials={teamInitials(view, teamId)} />
        ) : (
          isBot && <Icon path={mdiRobot} />
        )}
      </span>
      {!calling && (
        <span class="pin-name" data-kind={selected ? "you" : "person"}>
          <span class="one-line">{name}</span>
          {note && <span class="pin-mark">{note}</span>}
        </span>
      )}
      {tappable && (
        // Left out of the tab order, to avoid thirty tab stops on the map. The People tab opens the same sheet.
        <button
          type="button"
          class="pin-target"
          tabIndex={-1}
          aria-label={teamId ? `${name}, ${teamName(view, teamId)}` : name}
          onClick={() => host.ui.select(id)}
        />
      )}
    </Pin>
  );
}

/** The phone's raw fix and its accuracy circle, with a line to the player's position in the game. */
function RawFix({ player: { lastFix, position } }: { player: GmPlayer }) {
  if (!lastFix) return null;
  return (
    <>
      <Ring center={lastFix} radiusMeters={lastFix.accuracyMeters} color={FIX_COLOR} weight={1} fillOpacity={0.1} />
      {position && distanceMeters(position, lastFix) > APART_METERS && (
        <>
          <Line from={position} to={lastFix} color={FIX_COLOR} dashArray="4 6" />
          <Pin position={lastFix} level="you">
            <span class="pin-fix" style={{ color: FIX_COLOR }} />
            <span class="pin-name">{tr("The phone says here")}</span>
          </Pin>
        </>
      )}
    </>
  );
}

function MeetingPlace({ position }: { position: LatLng }) {
  return (
    <>
      <Ring center={position} radiusMeters={ARRIVED_METERS} color="#c79100" weight={3} dashArray="6 6" />
      <Pin position={position} level="you">
        <span class="pin-meeting" role="img" aria-label={tr("Meeting place")}>
          <Icon path={mdiMapMarkerRadius} />
        </span>
      </Pin>
    </>
  );
}
