/** A practice session: a real session on the server, played by bots and by phones in iframes. */

import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Steering } from "../../common/practice";
import type { SessionCreated, SessionRequest } from "../../common/wire";
import { createSession } from "../session/api";
import { phoneNames } from "./lineup";

/** What "Try it here" starts. */
export const DEMO_GAME = { ruleset: "tag", options: { roundSeconds: 120 } };
/** Open grass in Hyde Park, London. Asking for the host's own location would put a prompt in their way. */
const PARK = { lat: 51.5096, lng: -0.1632 };

interface StoredPractice {
  code: string;
  /** The id of the game in the editor, if the practice was started from there. */
  editing?: string;
  phones?: number;
  /** Kept, since a phone with another name would join as another player once the console's language is changed. */
  names?: string[];
}

/** Only the tab that asked for a practice game shows its phones. */
const storedPractice = new Stored<StoredPractice>("tab", "practice");

/** Creates a practice session. A `placed` game stays at its venue, and any other is put in `PARK`. */
export async function createPractice(
  hostKey: string,
  game: SessionRequest,
  { placed, editing }: { placed: boolean; editing?: string },
): Promise<SessionCreated> {
  const created = await createSession(hostKey, placed ? game : { ...game, placement: PARK });
  storedPractice.write({ code: created.code, editing, names: phoneNames() });
  return created;
}

/** The state of a session's practice phones, and the channel that steers the visible one. */
export class Practice {
  /** The iframe of the visible phone. */
  frame: HTMLIFrameElement | null = null;
  readonly editing;
  readonly names;
  /** How many phones the host has asked for. The game may need more. */
  readonly phones;
  readonly showing = signal(0);

  constructor(private readonly storedPractice: StoredPractice) {
    this.editing = storedPractice.editing;
    this.names = storedPractice.names ?? phoneNames();
    this.phones = signal(storedPractice.phones ?? 1);
  }

  steer(steering: Steering): void {
    this.frame?.contentWindow?.postMessage(steering, location.origin);
  }

  /** Shows the phone at `index`, adding it if it is new. */
  show(index: number): void {
    // Release the keys first, or the phone being hidden would never get their keyup.
    this.steer({ type: "hold", controls: [] });
    this.phones.value = Math.max(this.phones.peek(), index + 1);
    this.showing.value = index;
    storedPractice.write({ ...this.storedPractice, phones: this.phones.peek() });
  }
}

/** The practice state of a session, or null if this tab did not start it as a practice. */
export function practiceOf(code: string): Practice | null {
  const stored = storedPractice.read();
  return stored?.code === code ? new Practice(stored) : null;
}
