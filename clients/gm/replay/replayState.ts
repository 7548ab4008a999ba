/** One game being watched again, and the viewer's choices about it. It draws nothing. */

import { computed, signal } from "@preact/signals";
import type { Replay, ReplayLine } from "../../common/replay";
import { Playhead } from "./playhead";
import { momentOf } from "./replayFrame";
import { TICK_MS } from "./timeline";
import { Track } from "./track";

/** A game that is still on is opened to settle something, which happened about this long ago. */
const LOOK_BACK_MS = 30_000;
/** Going back passes over an event that has only just played, or it could never be got past. */
const JUST_PLAYED_MS = 600;

export const stands = ({ fate = "played" }: ReplayLine) => fate === "played";

export class Screening {
  readonly playhead: Playhead;
  readonly tracks: Map<string, Track>;
  /** The player who is picked out. */
  readonly picked = signal<string | null>(null);
  readonly trailMs = signal(30_000);
  private readonly tick = computed(() => Math.floor(this.playhead.beatMs.value / TICK_MS));
  readonly moment = computed(() => momentOf(this.replay, this.tick.value));
  /** The log, or with a player picked out the lines about them. */
  readonly lines = computed(() => {
    const picked = this.picked.value;
    return picked ? this.replay.log.filter(({ playerIds }) => playerIds.includes(picked)) : this.replay.log;
  });
  /** What the slider marks, and skipping stops at: the game's turning points, and what people did. */
  readonly events = computed(() => this.lines.value.filter((line) => (line.main || line.fate) && stands(line)));

  constructor(readonly replay: Replay) {
    this.playhead = new Playhead(Math.max(replay.ticks * TICK_MS, replay.log.at(-1)?.elapsedMs ?? 0));
    this.tracks = new Map(replay.cast.map(({ id, track }) => [id, new Track(track)]));
  }

  lookBack(): void {
    this.playhead.speed.value = 1;
    this.playhead.stopAt(this.playhead.lengthMs - LOOK_BACK_MS);
  }

  /** Plays one player's part from `ms`, at the speed of life. */
  watch(playerId: string, ms: number): void {
    this.picked.value = playerId;
    this.playhead.speed.value = 1;
    this.playhead.stopAt(ms);
    this.playhead.toggle();
  }

  /** Picking the same player again shows everyone. */
  togglePicked(id: string): void {
    this.picked.value = this.picked.peek() === id ? null : id;
  }

  toNextEvent(): void {
    const { playhead } = this;
    const next = this.events.peek().find(({ elapsedMs }) => elapsedMs > playhead.ms.peek());
    playhead.seek(next?.elapsedMs ?? playhead.lengthMs);
  }

  toPreviousEvent(): void {
    const { playhead } = this;
    const before = playhead.ms.peek() - (playhead.playing.peek() ? JUST_PLAYED_MS * playhead.speed.peek() : 0);
    const earlier = this.events.peek().filter(({ elapsedMs }) => elapsedMs < before);
    playhead.seek(earlier.at(-1)?.elapsedMs ?? 0);
  }
}

export interface ScreeningProps {
  screening: Screening;
}
