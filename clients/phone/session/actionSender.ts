import type { ActionPayload, Refusal } from "../../common/wire";
import { type Action, Outbox, UNANSWERED } from "./outbox";
import type { PhoneSession } from "./phoneSession";
import { explainRefusal } from "./refusalText";
import { targetName } from "./targets";

/** Sends this player's actions, and reports whether each was accepted. */
export class ActionSender {
  readonly outbox = new Outbox();

  constructor(
    private readonly phone: Pick<PhoneSession, "view" | "notifications" | "send">,
    private readonly sendNew: (action: Action) => void,
  ) {}

  /** Sends an action from a button. A refusal is shown as a toast. */
  press(actionId: string, payload?: ActionPayload): void {
    const action = this.outbox.add(actionId, payload, (refusal) => {
      const view = this.phone.view.peek();
      if (refusal && view)
        this.phone.notifications.error(explainRefusal(refusal, targetName(view, payload?.targetId ?? undefined)));
    });
    if (action) this.sendNew(action);
  }

  /** Sends an action from a form, and returns the refusal, if any, for the form to show. */
  attempt(actionId: string, payload: ActionPayload): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const action = this.outbox.add(actionId, payload, resolve);
      if (action) this.sendNew(action);
      else resolve(UNANSWERED);
    });
  }

  /** Sends every unanswered action again, as it was made and with no newer fix. Call it on each `welcome`. */
  resend(): void {
    for (const action of this.outbox.waiting.peek()) this.phone.send(action);
  }
}
