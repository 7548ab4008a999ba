import { signal } from "@preact/signals";
import type { TrackerSetup, TrackerStatus } from "../../common/wire";

/** A tracker app that reports for this player while the phone is locked. */
export class Tracker {
  /** The app's settings, or null until they have been requested. */
  readonly setup = signal<TrackerSetup | null>(null);
  /** Null until the app has posted. */
  readonly status = signal<TrackerStatus | null>(null);

  clear(): void {
    this.setup.value = this.status.value = null;
  }
}
