import { useEffect, useMemo, useState } from "preact/hooks";
import { tr, trc } from "../../common/i18n/translate";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { PlaybackControls } from "./PlaybackControls";
import type { Playhead } from "./playhead";
import { ReplayLog } from "./ReplayLog";
import { hasMap, ReplayMap, ReplayStatus } from "./ReplayMap";
import { ReplayPanels } from "./ReplayPanels";
import { ReplayScores } from "./ReplayScores";
import type { ReplayProps } from "./replayState";
import { TrailOptions } from "./TrailOptions";
import { usePlaybackKeys } from "./usePlaybackKeys";
import "./replay.css";

/** Caps one frame's step, so that playback resumes where it was after the tab has been hidden. */
const MAX_FRAME_MS = 250;

const panes = (hasTrails: boolean) => [
  { value: "log", label: tr("Log") },
  { value: "scores", label: tr("Scores") },
  { value: "panels", label: tr("Info") },
  { value: "trails", label: hasTrails ? trc("lines behind players", "Trails") : tr("Pick out") },
];

function useAnimationLoop(playhead: Playhead): void {
  const playing = playhead.playing.value;
  useEffect(() => {
    if (!playing) return;
    let before: number | undefined;
    const draw = (now: number) => {
      playhead.advance(Math.min(now - (before ?? now), MAX_FRAME_MS));
      before = now;
      frame = requestAnimationFrame(draw);
    };
    let frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  }, [playhead, playing]);
}

/** The replay player. A laptop shows every pane beside the map, and a phone one at a time. */
export function ReplayPlayer(props: ReplayProps) {
  const { replayState } = props;
  const [pane, setPane] = useState("log");
  const scored = Object.keys(replayState.replay.scores).length > 0;
  const hasPanels = replayState.replay.panels?.some(([, panels]) => panels.length > 0);
  const showsMap = useMemo(() => hasMap(replayState), [replayState]);
  useAnimationLoop(replayState.playhead);
  usePlaybackKeys(replayState);
  return (
    <main class="replay-player" data-pane={pane} data-map={showsMap}>
      {showsMap ? <ReplayMap {...props} /> : <ReplayStatus {...props} />}
      <PlaybackControls {...props} />
      <div class="replay-player-panes">
        <TrailOptions {...props} />
        {scored && <ReplayScores {...props} />}
        {hasPanels && <ReplayPanels {...props} />}
        <ReplayLog {...props} key={pane} />
      </div>
      <SegmentedControl
        label={tr("Beside the map")}
        choices={panes(!replayState.replay.results.noPositions).filter(
          ({ value }) => (scored || value !== "scores") && (hasPanels || value !== "panels"),
        )}
        value={pane}
        onChange={setPane}
      />
    </main>
  );
}
