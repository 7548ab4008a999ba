import { batch, computed, signal } from "@preact/signals";

export const SPEEDS = [0.5, 1, 2, 4, 8, 16, 32, 64];
/** A replay opens at the lowest speed that plays all of it within this long. */
const TARGET_DURATION_MS = 180_000;
/** However fast the replay runs, text changes no more often than this. */
const THROTTLE_MS = 200;

/** A replay's position in game time. It has no timer: `advance` tells it how much real time has passed. */
export class Playhead {
  /** Changes with every frame. */
  readonly ms = signal(0);
  readonly playing = signal(false);
  readonly speed = signal(1);
  /** `ms`, updated at most every `THROTTLE_MS` during playback. Text uses it, while markers use `ms`. */
  readonly throttledMs = signal(0);
  readonly atEnd = computed(() => this.ms.value >= this.lengthMs);
  private sinceThrottledMs = 0;

  /** It moves from `startMs` to `lengthMs`. Both are counted from the game's start. */
  constructor(
    readonly lengthMs: number,
    readonly startMs = 0,
  ) {
    this.ms.value = this.throttledMs.value = startMs;
    this.speed.value =
      SPEEDS.find((speed) => speed >= 1 && (lengthMs - startMs) / speed <= TARGET_DURATION_MS) ?? Math.max(...SPEEDS);
  }

  /** A time as a fraction of the replay: 0 at the start and 1 at the end. */
  fractionOf(ms: number): number {
    return this.lengthMs > this.startMs ? Math.max(0, ms - this.startMs) / (this.lengthMs - this.startMs) : 0;
  }

  seek(ms: number): void {
    batch(() => {
      this.ms.value = this.throttledMs.value = Math.min(Math.max(ms, this.startMs), this.lengthMs);
      this.sinceThrottledMs = 0;
      if (this.atEnd.peek()) this.playing.value = false;
    });
  }

  skip(ms: number): void {
    this.seek(this.ms.peek() + ms);
  }

  stopAt(ms: number): void {
    this.playing.value = false;
    this.seek(ms);
  }

  /** Plays or pauses. At the end, plays again from the start. */
  toggle(): void {
    if (this.playing.peek()) this.stopAt(this.ms.peek());
    else {
      if (this.atEnd.peek()) this.seek(0);
      this.playing.value = true;
    }
  }

  shiftSpeed(steps: number): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + steps] ?? this.speed.peek();
  }

  advance(realMs: number): void {
    if (!this.playing.peek()) return;
    const ms = this.ms.peek() + realMs * this.speed.peek();
    this.sinceThrottledMs += realMs;
    if (this.sinceThrottledMs >= THROTTLE_MS || ms >= this.lengthMs) this.seek(ms);
    else this.ms.value = ms;
  }
}
