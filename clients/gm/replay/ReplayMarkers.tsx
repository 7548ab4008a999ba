import { mdiRobot } from "@mdi/js";
import { polyline } from "leaflet";
import { useLayoutEffect, useState } from "preact/hooks";
import { teamInitials } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { ItemIcon } from "../../common/icons/ItemIcon";
import { useLayer } from "../../common/map/hooks";
import { Pin } from "../../common/map/Pin";
import { Icon } from "../../common/ui/Icon";
import type { ReplayPlayerState } from "./replayFrame";
import type { ReplayProps } from "./replayState";
import { TICK_MS } from "./timeline";

/** Above this many points in total, trails are thinned, and redrawn at the throttled rate and not on every frame. */
const MAX_TRAIL_POINTS = 4000;

type Props = ReplayProps & { player: ReplayPlayerState };

export function ReplayMarkers({ replayState }: ReplayProps) {
  const { players } = replayState.frame.value;
  const selectedId = replayState.selectedId.value;
  const withTrails = replayState.trailMs.value ? players.filter(({ id }) => !selectedId || id === selectedId) : [];
  return (
    <>
      {withTrails.map((player) => (
        <Trail key={`trail ${player.id}`} replayState={replayState} player={player} among={withTrails.length} />
      ))}
      {players.map((player) => (
        <Marker key={player.id} replayState={replayState} player={player} />
      ))}
    </>
  );
}

function Trail({ replayState, player: { id, color }, among }: Props & { among: number }) {
  const { playhead, tracks } = replayState;
  const trailMs = Math.min(replayState.trailMs.value, playhead.lengthMs - playhead.startMs);
  const stride = Math.max(1, Math.ceil(((trailMs / TICK_MS) * among) / MAX_TRAIL_POINTS));
  const now = stride > 1 ? playhead.throttledMs.value : playhead.ms.value;
  const [line] = useState(() => polyline([], { interactive: false, className: "replay-trail" }));
  useLayoutEffect(
    () => void line.setStyle({ color, weight: among === 1 ? 4 : 3, opacity: among === 1 ? 0.9 : 0.55 }),
    [line, color, among],
  );
  useLayoutEffect(
    () => void line.setLatLngs(tracks.get(id)?.between((now - trailMs) / TICK_MS, now / TICK_MS, stride) ?? []),
  );
  useLayer(line);
  return null;
}

function Marker({ replayState, player }: Props) {
  const { id, name, isBot, color, teamId, standing, carrying } = player;
  const { replay, playhead, tracks } = replayState;
  const position = tracks.get(id)?.at(playhead.ms.value / TICK_MS);
  if (!position) return null;
  const selectedId = replayState.selectedId.value;
  const mark = { benched: tr("benched"), stale: tr("no signal"), playing: player.mark }[standing];
  const [held] = carrying;
  return (
    <Pin position={position} level={selectedId === id ? "you" : "player"}>
      <span
        class="pin-player"
        data-kind={isBot ? "bot" : "person"}
        data-doubtful={standing !== "playing"}
        data-selected={selectedId === id}
        data-marked={Boolean(player.mark) && !held}
        data-aside={selectedId !== null && selectedId !== id}
        style={{ color }}
      >
        {teamId ? (
          <span class="pin-team" data-initials={teamInitials(replay, teamId)} />
        ) : (
          isBot && <Icon path={mdiRobot} />
        )}
      </span>
      {held && (
        <span class="pin-held">
          <ItemIcon type={replay.setup.itemTypes.find(({ kind }) => kind === held.kind)} labelled />
        </span>
      )}
      <span class="pin-name" data-kind={selectedId === id ? "you" : "person"}>
        <span class="one-line">{name}</span>
        {mark && <span class="pin-mark">{mark}</span>}
      </span>
      {/* Left out of the tab order, to avoid thirty tab stops on the map. The list of players does the same. */}
      <button
        type="button"
        class="pin-target"
        tabIndex={-1}
        aria-label={tr("Pick out {player}", { player: name })}
        onClick={() => replayState.toggleSelected(id)}
      />
    </Pin>
  );
}
