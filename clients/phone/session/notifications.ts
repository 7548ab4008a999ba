import { signal } from "@preact/signals";
import { type Cue, cue } from "../../common/device/cues";
import { Toaster } from "../../common/ui/toaster";
import type { GameEvent } from "../../common/world";

/** Past these, the oldest makes way. */
const MOST_REMEMBERED = 20;
const MOST_ANNOUNCEMENTS = 5;

/** What the game tells this player, each with its sound. */
export class News {
  readonly toaster = new Toaster();
  /** Newest first, for someone who was running when a toast came and went. */
  readonly earlier = signal<{ elapsedMs: number; text: string }[]>([]);
  readonly announcements = signal<string[]>([]);
  readonly countdown = signal<{ from: number } | null>(null);

  hear(event: GameEvent, elapsedMs: number): void {
    switch (event.type) {
      case "toast": {
        const text = String(event.text);
        if (event.correction) this.rule(text);
        else this.tell(text);
        this.earlier.value = [{ elapsedMs, text }, ...this.earlier.peek()].slice(0, MOST_REMEMBERED);
        break;
      }
      case "countdown":
        this.countdown.value = event;
        break;
      case "announcement":
        this.announcements.value = [...this.announcements.peek(), String(event.text)].slice(-MOST_ANNOUNCEMENTS);
        cue("alarm");
        break;
    }
  }

  tell(text: string, sound: Cue = "news"): void {
    this.toaster.say(text);
    cue(sound);
  }

  /** The referee's word. */
  rule(text: string): void {
    this.toaster.say(text, "ruling");
    cue("whistle");
  }

  complain(text: string): void {
    this.toaster.say(text, "problem");
    cue("problem");
  }

  /** An announcement is the host's, and outlasts a game. */
  clearGame(): void {
    this.toaster.clear();
    this.earlier.value = [];
    this.countdown.value = null;
  }
}
