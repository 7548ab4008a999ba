import { useEffect, useState } from "preact/hooks";
import { Segments } from "../../common/ui/SegmentedControl";
import { Transport } from "./PlaybackControls";
import type { Playhead } from "./playhead";
import { ReplayLog } from "./ReplayLog";
import { ReplayMap } from "./ReplayMap";
import { ReplayPanels } from "./ReplayPanels";
import { ReplayScores } from "./ReplayScores";
import type { ScreeningProps } from "./replayState";
import { Focus } from "./TrailOptions";
import { useKeys } from "./usePlaybackKeys";
import "./replay.css";

/** A tab that was out of sight gets no frames, and carries on from where it was. */
const LONGEST_FRAME_MS = 250;

const PANES = [
  { value: "log", label: "Log" },
  { value: "scores", label: "Scores" },
  { value: "panels", label: "Info" },
  { value: "trails", label: "Trails" },
];

function useFrames(playhead: Playhead): void {
  const playing = playhead.playing.value;
  useEffect(() => {
    if (!playing) return;
    let before: number | undefined;
    const draw = (now: number) => {
      playhead.advance(Math.min(now - (before ?? now), LONGEST_FRAME_MS));
      before = now;
      frame = requestAnimationFrame(draw);
    };
    let frame = requestAnimationFrame(draw);
    return () => cancelAnimationFrame(frame);
  }, [playhead, playing]);
}

/** The replay itself. A laptop shows every pane beside the map, and a phone one at a time. */
export function Theatre(props: ScreeningProps) {
  const { screening } = props;
  const [pane, setPane] = useState("log");
  const scored = Object.keys(screening.replay.scores).length > 0;
  const panelled = screening.replay.panels?.some(([, panels]) => panels.length > 0);
  useFrames(screening.playhead);
  useKeys(screening);
  return (
    <main class="theatre" data-pane={pane}>
      <ReplayMap {...props} />
      <Transport {...props} />
      <div class="theatre-panes">
        <Focus {...props} />
        {scored && <ReplayScores {...props} />}
        {panelled && <ReplayPanels {...props} />}
        <ReplayLog {...props} key={pane} />
      </div>
      <Segments
        label="Beside the map"
        choices={PANES.filter(({ value }) => (scored || value !== "scores") && (panelled || value !== "panels"))}
        value={pane}
        onChange={setPane}
      />
    </main>
  );
}
