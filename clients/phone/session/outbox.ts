import { signal } from "@preact/signals";
import { tr } from "../../common/i18n/translate";
import type { ActionPayload, MessageId, Refusal } from "../../common/wire";
import { clockMs } from "./clock";
import { newId } from "./ids";

export interface Action {
  type: "action";
  id: string;
  actionId: string;
  payload?: ActionPayload;
  /** When the player pressed. A resend keeps it, so that the server can tell a late press. */
  clockMs: number;
}

/** `saved`: it waits in the queue, and will be judged later. */
export type Outcome = "accepted" | "saved" | Refusal;
type OnAnswer = (outcome: Outcome) => void;

/** Past this many unanswered actions, a new one is dropped. */
export const MAX_WAITING = 8;
/**
 * An unanswered action is dropped after this long. The server judges it on arrival, so an old press must not be resent.
 */
export const GIVE_UP_AFTER_MS = 15_000;

export const unanswered = (): Refusal => ({
  code: "unanswered",
  message: tr("No answer from the game. Check your signal and try again."),
  details: {},
});

/** Actions that the server has not answered. Each keeps its id, so that sending it again cannot apply it twice. */
export class Outbox {
  readonly waiting = signal<Action[]>([]);
  private readonly listeners = new WeakMap<Action, OnAnswer>();

  constructor(private readonly isQueued: (id: string) => boolean = () => false) {}

  /** Null if the same action is already waiting (an impatient second tap), or too many are. */
  add(actionId: string, payload: ActionPayload | undefined, onAnswer: OnAnswer): Action | null {
    const waiting = this.waiting.peek();
    const repeated = waiting.some(
      (old) => old.actionId === actionId && JSON.stringify(old.payload) === JSON.stringify(payload),
    );
    if (repeated || waiting.length >= MAX_WAITING) return null;

    const action: Action = { type: "action", id: newId(), actionId, payload, clockMs: clockMs() };
    this.waiting.value = [...waiting, action];
    this.listeners.set(action, onAnswer);
    setTimeout(() => this.settle(action.id, this.isQueued(action.id) ? "saved" : unanswered()), GIVE_UP_AFTER_MS);
    return action;
  }

  /** Resolves a waiting action with the server's answer. Returns whether there was one with that id. */
  settle(id: MessageId | undefined, outcome: Outcome): boolean {
    const action = this.waiting.peek().find((old) => old.id === id);
    if (!action) return false;
    this.waiting.value = this.waiting.peek().filter((old) => old !== action);
    this.listeners.get(action)?.(outcome);
    return true;
  }

  /** Stops waiting for the actions that are in the queue, which will deliver them. */
  releaseQueued(): void {
    for (const { id } of this.waiting.peek()) if (this.isQueued(id)) this.settle(id, "saved");
  }

  clear(): void {
    this.waiting.value = [];
  }
}
