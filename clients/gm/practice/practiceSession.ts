/** Trying a game: a real session on the real server, with bots for company and phones in frames. */

import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { SessionCreated, SessionRequest } from "../../common/messages";
import type { Steering } from "../../common/practice";
import { createSession } from "../session/api";

/** What "Try it here" starts. */
export const FIRST_TASTE = { ruleset: "tag", options: { roundSeconds: 120 } };
/** Open grass in Hyde Park, London. Asking for the host's own location would put a prompt in their way. */
const PARK = { lat: 51.5096, lng: -0.1632 };

interface Trial {
  code: string;
  /** The game in the editor that it came from. */
  editing?: string;
  phones?: number;
}

/** Only the tab that asked for a practice game shows its phones. */
const trial = new Stored<Trial>("tab", "practice");

/** A game that is `placed` is tried on its own ground. */
export async function createPractice(
  hostKey: string,
  game: SessionRequest,
  { placed, editing }: { placed: boolean; editing?: string },
): Promise<SessionCreated> {
  const created = await createSession(hostKey, placed ? game : { ...game, placement: PARK });
  trial.write({ code: created.code, editing });
  return created;
}

/** The console's line to its practice phones. */
export class Practice {
  /** Of the phone that is showing. */
  frame: HTMLIFrameElement | null = null;
  readonly editing;
  /** How many the host has asked for. The game may need more. */
  readonly phones;
  readonly showing = signal(0);

  constructor(private readonly trial: Trial) {
    this.editing = trial.editing;
    this.phones = signal(trial.phones ?? 1);
  }

  steer(steering: Steering): void {
    this.frame?.contentWindow?.postMessage(steering, location.origin);
  }

  /** One that is new joins the game. */
  show(index: number): void {
    // A key that is down now would never be seen to come up.
    this.steer({ type: "hold", controls: [] });
    this.phones.value = Math.max(this.phones.peek(), index + 1);
    this.showing.value = index;
    trial.write({ ...this.trial, phones: this.phones.peek() });
  }
}

export function practiceOf(code: string): Practice | null {
  const stored = trial.read();
  return stored?.code === code ? new Practice(stored) : null;
}
