import { mdiPause, mdiPlay, mdiReplay, mdiSkipNext, mdiSkipPrevious } from "@mdi/js";
import { formatNumber } from "../../common/format";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ReplayLine } from "../../common/wire";
import { formatGameTime } from "./gameTime";
import { type Playhead, SPEEDS } from "./playhead";
import type { ReplayProps } from "./replayState";
import "./playbackControls.css";

/** The slider has room for this many marks. Events that are closer share one. */
const MAX_MARKS = 120;

export function PlaybackControls({ replayState }: ReplayProps) {
  const { playhead } = replayState;
  const [playing, atEnd] = [playhead.playing.value, playhead.atEnd.value];
  const [icon, label] = playing
    ? [mdiPause, trc("replay", "Pause")]
    : atEnd
      ? [mdiReplay, trc("replay", "Play again")]
      : [mdiPlay, trc("replay", "Play")];
  return (
    <section class="playback" aria-label={tr("Playback")}>
      <div class="scrubber">
        <Marks replayState={replayState} />
        <Slider playhead={playhead} />
      </div>
      <div class="row">
        <Time playhead={playhead} />
        <Button
          look="quiet"
          icon={mdiSkipPrevious}
          label={tr("Previous event")}
          onClick={() => replayState.toPreviousEvent()}
        />
        <Button look="signal" icon={icon} label={label} onClick={() => playhead.toggle()} />
        <Button look="quiet" icon={mdiSkipNext} label={tr("Next event")} onClick={() => replayState.toNextEvent()} />
        <span class="playback-speed">
          <select
            aria-label={tr("Speed")}
            value={playhead.speed.value}
            onChange={(event) => {
              playhead.speed.value = Number(event.currentTarget.value);
            }}
          >
            {SPEEDS.map((speed) => (
              <option key={speed} value={speed}>
                {formatNumber(speed)}×
              </option>
            ))}
          </select>
        </span>
      </div>
      <p class="playback-keys hint">
        <kbd>{trc("the key", "Space")}</kbd> {trc("what a key does in a replay", "play")} <kbd>←</kbd>
        <kbd>→</kbd> {trn("{count} second", "{count} seconds", 5)} <kbd>P</kbd>
        <kbd>N</kbd> {trc("what a key does in a replay", "events")} <kbd>&lt;</kbd>
        <kbd>&gt;</kbd> {trc("what a key does in a replay", "speed")}
      </p>
    </section>
  );
}

function Time({ playhead }: { playhead: Playhead }) {
  return (
    <p class="playback-time">
      <strong role="timer" aria-label={tr("Time played")}>
        {formatGameTime(playhead.throttledMs.value)}
      </strong>{" "}
      <span class="hint">/ {formatGameTime(playhead.lengthMs)}</span>
    </p>
  );
}

function Slider({ playhead }: { playhead: Playhead }) {
  const { lengthMs } = playhead;
  const ms = playhead.ms.value;
  return (
    <input
      type="range"
      aria-label={trc("duration", "Time")}
      aria-valuetext={tr("{time} of {length}", { time: formatGameTime(ms), length: formatGameTime(lengthMs) })}
      min={playhead.startMs}
      max={lengthMs}
      value={ms}
      style={{ "--share": playhead.fractionOf(ms) }}
      onInput={(event) => playhead.seek(event.currentTarget.valueAsNumber)}
    />
  );
}

function Marks({ replayState: { playhead, events } }: ReplayProps) {
  const marks = new Map<number, ReplayLine>();
  for (const line of events.value) {
    const place = Math.round(playhead.fractionOf(line.elapsedMs) * MAX_MARKS);
    if (!marks.has(place) || (line.main && !marks.get(place)?.main)) marks.set(place, line);
  }
  return (
    <div class="scrubber-marks">
      {[...marks].map(([place, { elapsedMs, text, main }]) => (
        // Left out of the tab order, since "Next event" reaches each mark by keyboard.
        <button
          key={place}
          type="button"
          tabIndex={-1}
          title={`${formatGameTime(elapsedMs)} ${text}`}
          data-main={Boolean(main)}
          style={{ "--share": playhead.fractionOf(elapsedMs) }}
          onClick={() => playhead.seek(elapsedMs)}
        />
      ))}
    </div>
  );
}
