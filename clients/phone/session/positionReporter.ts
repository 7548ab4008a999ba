import { type PhoneView, rosterEntryOf, takesPositions } from "../../common/game/view";
import type { Action, Fix, ToServer } from "../../common/wire";
import type { PositionSource } from "../position/source";
import { clockMs } from "./clock";

/** Whether the phone sends its position. After the game ends or its player finishes it stops, except during a recall. */
export function isSharingPosition(view: PhoneView): boolean {
  const { status, recall, you } = view.world;
  if (!takesPositions(view)) return false;
  return recall !== undefined || (status !== "ended" && !rosterEntryOf(view, you.id)?.finished);
}

/**
 * Sends the source's newest fix, at most every `sendEveryMs`. No fix is sent twice: a repeat would make a stopped GPS
 * look live, and would let a wild fix agree with itself.
 */
export class PositionReporter {
  private started = false;
  /** It is timed by its arrival, since a position's own `timestamp` can be decades off. */
  private unsent: { position: Fix; receivedMs: number } | null = null;
  /** Runs from each fix that is sent until the next may be. */
  private pause?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly source: Pick<PositionSource, "fix" | "sendEveryMs" | "start" | "stop">,
    private readonly view: () => PhoneView | null,
    /** Returns whether the message was sent. */
    private readonly send: (message: ToServer) => boolean,
    private readonly onFixSent: () => void,
  ) {
    source.fix.subscribe((position) => {
      this.unsent = position && { position, receivedMs: clockMs() };
      if (this.started && this.pause === undefined) this.report();
    });
  }

  start(): void {
    if (!this.started) this.source.start();
    this.started = true;
    this.report();
  }

  stop(): void {
    this.started = false;
    this.source.stop();
  }

  /** Sends a new action with the unsent fix, if there is one, so that its range is judged from there. */
  sendWithFix(action: Action & { clockMs: number }): void {
    const fix = this.unsentAt(action.clockMs);
    if (this.send({ ...action, ...fix }) && fix) this.markSent();
  }

  private report(): void {
    const now = clockMs();
    const fix = this.unsentAt(now);
    if (fix && this.send({ type: "location", ...fix, clockMs: now })) this.markSent();
  }

  private unsentAt(nowMs: number): { position: Fix; ageMs: number } | null {
    const view = this.view();
    if (!this.unsent || !view || !isSharingPosition(view)) return null;
    return { position: this.unsent.position, ageMs: Math.max(0, nowMs - this.unsent.receivedMs) };
  }

  private markSent(): void {
    this.unsent = null;
    clearTimeout(this.pause);
    this.pause = setTimeout(() => {
      this.pause = undefined;
      if (this.started) this.report();
    }, this.source.sendEveryMs);
    this.onFixSent();
  }
}
