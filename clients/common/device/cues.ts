/** Sound and vibration cues. An iPhone cannot vibrate and may be muted, so pair each cue with something visible. */

import { audioOutput } from "./audio";
import { preference } from "./storage";

export const vibrationOn = preference("vibration", true);

/** Notes in hertz, each `noteMs` long, and a pattern of buzzes and gaps in milliseconds. */
const CUES = {
  tick: { notes: [880], noteMs: 70, buzz: [30] },
  chat: { notes: [988, 1319], noteMs: 60, buzz: [40] },
  info: { notes: [784, 1175], noteMs: 110, buzz: [120] },
  error: { notes: [330, 262], noteMs: 110, buzz: [60, 50, 60] },
  whistle: { notes: [2349, 2637, 2349, 2637, 2349], noteMs: 60, buzz: [250, 80, 250] },
  fanfare: { notes: [523, 659, 784, 1047], noteMs: 130, buzz: [150, 70, 150, 70, 300] },
  turn: { notes: [659, 880, 1319, 659, 880, 1319], noteMs: 120, buzz: [300, 100, 300, 100, 600] },
  hurry: { notes: [1568, 1568, 1568, 1568], noteMs: 150, buzz: [80, 70, 80, 70, 80, 70, 80] },
  alarm: { notes: [1175, 880, 1175, 880, 1175, 880], noteMs: 160, buzz: [400, 120, 400, 120, 400] },
};

export type Cue = keyof typeof CUES;

const VOLUME = 0.35;
/** After a reconnect the missed events arrive together, so the same cue plays at most once in this long. */
const MIN_REPEAT_MS = 300;
const soundedAt = new Map<Cue, number>();
let tapped = false;
let buzzingUntil = 0;

// Browsers allow vibration only after a tap.
addEventListener(
  "click",
  () => {
    tapped = true;
  },
  { capture: true },
);

/** Plays a cue's sound and vibration, as far as the settings and the browser allow. */
export function cue(name: Cue): void {
  if (Date.now() - (soundedAt.get(name) ?? 0) < MIN_REPEAT_MS) return;
  soundedAt.set(name, Date.now());
  const { notes, noteMs, buzz } = CUES[name];
  // A new vibration cancels the current one, so a toast's short pattern must not interrupt a turn's or an alarm's.
  const until = buzz.reduce((sum, ms) => sum + ms, Date.now());
  if (tapped && vibrationOn.peek() && until > buzzingUntil) {
    buzzingUntil = until;
    navigator.vibrate?.(buzz);
  }
  const audio = audioOutput();
  if (!audio) return;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + (index * noteMs) / 1000;
    const end = start + (2 * noteMs) / 1000;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.01, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
