import { mdiRobot } from "@mdi/js";
import { polyline } from "leaflet";
import { useLayoutEffect, useState } from "preact/hooks";
import { teamInitials } from "../../common/game/view";
import { ItemIcon } from "../../common/icons/ItemIcon";
import { useLayer } from "../../common/map/hooks";
import { Pin } from "../../common/map/Pin";
import { Icon } from "../../common/ui/Icon";
import type { Figure } from "./replayFrame";
import type { ScreeningProps } from "./replayState";
import { TICK_MS } from "./timeline";

/** Trails with more points than this between them are thinned to it, and drawn on the beat, not for each frame. */
const TRAIL_POINTS = 4000;

type Props = ScreeningProps & { player: Figure };

export function Cast({ screening }: ScreeningProps) {
  const { players } = screening.moment.value;
  const picked = screening.picked.value;
  const trailed = screening.trailMs.value ? players.filter(({ id }) => !picked || id === picked) : [];
  return (
    <>
      {trailed.map((player) => (
        <Trail key={`trail ${player.id}`} screening={screening} player={player} among={trailed.length} />
      ))}
      {players.map((player) => (
        <Marker key={player.id} screening={screening} player={player} />
      ))}
    </>
  );
}

function Trail({ screening, player: { id, color }, among }: Props & { among: number }) {
  const { playhead, tracks } = screening;
  const trailMs = Math.min(screening.trailMs.value, playhead.lengthMs);
  const stride = Math.max(1, Math.ceil(((trailMs / TICK_MS) * among) / TRAIL_POINTS));
  const now = stride > 1 ? playhead.beatMs.value : playhead.ms.value;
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

function Marker({ screening, player }: Props) {
  const { id, name, isBot, color, teamId, standing, carrying } = player;
  const { replay, playhead, tracks } = screening;
  const position = tracks.get(id)?.at(playhead.ms.value / TICK_MS);
  if (!position) return null;
  const picked = screening.picked.value;
  const mark = { benched: "benched", stale: "no signal", playing: player.mark }[standing];
  const [held] = carrying;
  return (
    <Pin position={position} level={picked === id ? "you" : "player"}>
      <span
        class="pin-player"
        data-kind={isBot ? "bot" : "person"}
        data-doubtful={standing !== "playing"}
        data-selected={picked === id}
        data-marked={Boolean(player.mark) && !held}
        data-aside={picked !== null && picked !== id}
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
      <span class="pin-name" data-kind={picked === id ? "you" : "person"}>
        <span class="one-line">{name}</span>
        {mark && <span class="pin-mark">{mark}</span>}
      </span>
      {/* The list of players is the keyboard's way to do the same, without thirty stops on the map. */}
      <button
        type="button"
        class="pin-target"
        tabIndex={-1}
        aria-label={`Pick out ${name}`}
        onClick={() => screening.togglePicked(id)}
      />
    </Pin>
  );
}
