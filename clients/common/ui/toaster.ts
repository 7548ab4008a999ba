import { signal } from "@preact/signals";

export interface Toast {
  id: number;
  text: string;
  /** A `correction` tells players that the host has corrected the game. */
  kind: "info" | "error" | "correction";
  /** Who worded it, for speech: the game's author, or the phone as it follows a route without a signal. */
  source?: "game" | "route";
}

/** Past this many toasts, the oldest is removed. */
const MAX_SHOWN = 3;
const MIN_DURATION_MS = 3000;
/** A correction's toast lasts long enough to take a phone out of a pocket, and to show it to whoever is arguing. */
const MIN_CORRECTION_DURATION_MS = 12_000;
const READING_MS_PER_LETTER = 50;

/** The queue of toasts. Showing the same text again restarts its timer and does not add a second toast. */
export class Toaster {
  readonly shown = signal<Toast[]>([]);
  private count = 0;

  show(text: string, kind: Toast["kind"] = "info", source?: Toast["source"]): void {
    const id = ++this.count;
    // Only the latest error still applies: "31 m away" replaces "43 m away".
    const kept = this.shown.peek().filter((old) => old.text !== text && old.kind !== "error");
    // The toasts that a correction triggers must not push out the correction's own toast.
    const leaving = kept.length < MAX_SHOWN ? undefined : (kept.find((old) => old.kind !== "correction") ?? kept[0]);
    this.shown.value = [...kept.filter((old) => old !== leaving), { id, text, kind, source }];
    setTimeout(
      () => this.dismiss(id),
      (kind === "correction" ? MIN_CORRECTION_DURATION_MS : MIN_DURATION_MS) + text.length * READING_MS_PER_LETTER,
    );
  }

  clear(): void {
    this.shown.value = [];
  }

  private dismiss(id: number): void {
    this.shown.value = this.shown.peek().filter((toast) => toast.id !== id);
  }
}
