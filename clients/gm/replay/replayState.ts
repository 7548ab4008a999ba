/** The state of one replay: its playhead, tracks and the viewer's settings. It renders nothing. */

import { computed, signal } from "@preact/signals";
import type { Replay, ReplayLine } from "../../common/wire";
import { Playhead } from "./playhead";
import { frameAt } from "./replayFrame";
import { TICK_MS } from "./timeline";
import { Track } from "./track";

/**
 * The replay of a game in progress opens this far from its end, since the host is probably settling a recent dispute.
 */
const LOOK_BACK_MS = 30_000;
/** "Previous event" skips one that played this recently, or during playback it could never get past it. */
const JUST_PLAYED_MS = 600;

/** Whether a log line was neither undone nor skipped. */
export const isInEffect = ({ fate = "played" }: ReplayLine) => fate === "played";

export class ReplayState {
  readonly playhead: Playhead;
  readonly tracks: Map<string, Track>;
  /** The id of the selected player. */
  readonly selectedId = signal<string | null>(null);
  readonly trailMs = signal(30_000);
  private readonly tick = computed(() => Math.floor(this.playhead.throttledMs.value / TICK_MS));
  readonly frame = computed(() => frameAt(this.replay, this.tick.value));
  /** The log or, while a player is selected, only the lines about them. */
  readonly lines = computed(() => {
    const selectedId = this.selectedId.value;
    return selectedId ? this.replay.log.filter(({ playerIds }) => playerIds.includes(selectedId)) : this.replay.log;
  });
  /** The game's main events and the players' actions. The slider marks them, and previous and next stop at them. */
  readonly events = computed(() => this.lines.value.filter((line) => (line.main || line.fate) && isInEffect(line)));

  constructor(readonly replay: Replay) {
    const startMs = (replay.parts?.starts[replay.parts.index] ?? 0) * TICK_MS;
    this.playhead = new Playhead(Math.max(replay.ticks * TICK_MS, replay.log.at(-1)?.elapsedMs ?? 0), startMs);
    this.tracks = new Map(replay.cast.map(({ id, track }) => [id, new Track(track)]));
  }

  /** True also for a game that is shown whole. */
  get isLastPart(): boolean {
    const { parts } = this.replay;
    return !parts || parts.index === parts.starts.length - 1;
  }

  /** Whether a moment of the game is in this part of it. */
  includes(ms: number): boolean {
    return ms >= this.playhead.startMs && (this.isLastPart || ms < this.playhead.lengthMs);
  }

  seekNearEnd(): void {
    this.playhead.speed.value = 1;
    this.playhead.stopAt(this.playhead.lengthMs - LOOK_BACK_MS);
  }

  /** Selects a player, and plays from `ms` at normal speed. */
  watch(playerId: string, ms: number): void {
    this.selectedId.value = playerId;
    this.playhead.speed.value = 1;
    this.playhead.stopAt(ms);
    this.playhead.toggle();
  }

  /** Selects a player or, if they are selected already, clears the selection. */
  toggleSelected(id: string): void {
    this.selectedId.value = this.selectedId.peek() === id ? null : id;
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

export interface ReplayProps {
  replayState: ReplayState;
}
