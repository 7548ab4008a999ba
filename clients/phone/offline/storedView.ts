/** The last view that the server sent, kept on the device so that the game opens without a connection. */

import { Stored } from "../../common/device/storage";
import type { PhoneView } from "../../common/game/view";

/** Raise this when a release cannot draw the views that the previous one stored. They are then ignored. */
const FORMAT = 1;
const WRITE_EVERY_MS = 2000;

export interface LastView {
  view: PhoneView;
  /** When the server last sent anything, by this phone's calendar. */
  heardAt: number;
}

/** Holds one view for the device: a new session's replaces the last one's. */
export class StoredView {
  private readonly stored = new Stored<LastView & { format: number; seat: string }>("device", "view");
  private unwritten: (LastView & { seat: string }) | null = null;
  private pause?: ReturnType<typeof setTimeout>;

  constructor() {
    addEventListener("visibilitychange", () => this.flush());
    addEventListener("pagehide", () => this.flush());
  }

  read(token: string): LastView | null {
    const last = this.stored.read();
    return last?.format === FORMAT && last.seat === seatOf(token) ? last : null;
  }

  /** The device's view, whoever's it is. */
  peek(): PhoneView | null {
    const last = this.stored.read();
    return last?.format === FORMAT ? last.view : null;
  }

  /** Stores the view within `WRITE_EVERY_MS`, or sooner if the page is hidden or closed. */
  write(token: string, last: LastView): void {
    this.unwritten = { ...last, seat: seatOf(token) };
    if (this.pause === undefined) this.flush();
  }

  /** Writes at once what is waiting to be written. */
  flush(): void {
    clearTimeout(this.pause);
    this.pause = undefined;
    if (!this.unwritten) return;
    const { view, ...rest } = this.unwritten;
    this.unwritten = null;
    // Removing the old one first means that a full disk leaves no view, rather than an outdated one.
    this.stored.write(null);
    this.stored.write({ ...rest, format: FORMAT, view: withoutShortLivedParts(view) });
    this.pause = setTimeout(() => this.flush(), WRITE_EVERY_MS);
  }

  /** Deletes the view, whoever's it is. Returns whether there was one. */
  clear(): boolean {
    const last = this.stored.read();
    this.stored.write(null);
    return last !== null;
  }

  /** Deletes the view, unless it is that of another tab's player. Returns whether the device now has none. */
  forget(token: string): boolean {
    this.unwritten = null;
    const last = this.stored.read();
    if (last && last.seat !== seatOf(token)) return false;
    this.stored.write(null);
    return true;
  }
}

const seatOf = (token: string) => token.slice(0, 8);

/** Other players' positions are never written to disk, and a claim would have lapsed by the time it is read. */
function withoutShortLivedParts({ world, ...view }: PhoneView): PhoneView {
  return { ...view, world: { ...world, players: [], you: { ...world.you, claims: [] } } };
}
