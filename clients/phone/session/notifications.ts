import { signal } from "@preact/signals";
import { type Cue, cue } from "../../common/device/cues";
import type { Drafts } from "../../common/device/drafts";
import { type Toast, Toaster } from "../../common/ui/toaster";
import type { EventMessage } from "../../common/wire";

/** Past these limits, the oldest entry is dropped. */
const MAX_HISTORY = 20;
const MAX_ANNOUNCEMENTS = 5;

/** The toasts, announcements and countdown that the game shows this player, each with its sound. */
export class Notifications {
  readonly toaster = new Toaster();
  /** Past toasts, newest first, for a player who was running and missed one. */
  readonly history = signal<{ elapsedMs: number; text: string }[]>([]);
  readonly announcements = signal<string[]>([]);
  readonly countdown = signal<{ from: number } | null>(null);
  private drafts: Drafts | null = null;

  /** Shows the announcements that were not dismissed before a reload. Call it on each `welcome`. */
  resume(drafts: Drafts): void {
    this.drafts = drafts;
    this.announcements.value = drafts.read<string[]>("announcements") ?? this.announcements.peek();
  }

  setAnnouncements(texts: string[]): void {
    this.announcements.value = texts;
    this.drafts?.write("announcements", texts.length > 0 ? texts : null);
  }

  receive({ event, translated }: EventMessage, elapsedMs: number): void {
    switch (event.type) {
      case "toast":
        this.record(String(event.text), elapsedMs);
        if (event.correction) this.correction(String(event.text));
        else this.info(String(event.text), "info", translated ? undefined : "game");
        break;
      case "countdown":
        this.countdown.value = event;
        break;
      case "announcement":
        this.setAnnouncements([...this.announcements.peek(), String(event.text)].slice(-MAX_ANNOUNCEMENTS));
        cue("alarm");
        break;
    }
  }

  /** Tells the player of their progress along a route without a signal. */
  routeProgress(text: string, elapsedMs: number): void {
    this.record(text, elapsedMs);
    this.info(text, "info", "route");
  }

  info(text: string, sound: Cue = "info", source?: Toast["source"]): void {
    this.toaster.show(text, "info", source);
    cue(sound);
  }

  /** Tells the player about a correction by the host. */
  correction(text: string): void {
    this.toaster.show(text, "correction");
    cue("whistle");
  }

  error(text: string): void {
    this.toaster.show(text, "error");
    cue("error");
  }

  /** Clears what belongs to one game. The host's announcements stay. */
  clearGame(): void {
    this.toaster.clear();
    this.history.value = [];
    this.countdown.value = null;
  }

  private record(text: string, elapsedMs: number): void {
    this.history.value = [{ elapsedMs, text }, ...this.history.peek()].slice(0, MAX_HISTORY);
  }
}
