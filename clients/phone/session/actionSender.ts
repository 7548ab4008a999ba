import type { ActionPayload, Refusal } from "../../common/messages";
import { type Action, Outbox, UNANSWERED } from "./outbox";
import type { Phone } from "./phoneSession";
import { explainRefusal } from "./refusalText";
import { targetName } from "./targets";

/** Sends this player's actions, and brings back their answers. */
export class Acting {
  readonly outbox = new Outbox();

  constructor(
    private readonly phone: Pick<Phone, "view" | "news">,
    private readonly send: (action: Action) => void,
  ) {}

  /** For a button, whose refusal becomes a toast. */
  press(actionId: string, payload?: ActionPayload): void {
    const action = this.outbox.add(actionId, payload, (refusal) => {
      const view = this.phone.view.peek();
      if (refusal && view) this.phone.news.complain(explainRefusal(refusal, targetName(view, payload?.targetId)));
    });
    if (action) this.send(action);
  }

  /** For a form, which shows the refusal itself. */
  attempt(actionId: string, payload: ActionPayload): Promise<Refusal | null> {
    return new Promise((resolve) => {
      const action = this.outbox.add(actionId, payload, resolve);
      if (action) this.send(action);
      else resolve(UNANSWERED);
    });
  }

  /** On each welcome. */
  resend(): void {
    for (const action of this.outbox.waiting.peek()) this.send(action);
  }
}
