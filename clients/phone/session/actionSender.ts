import { tr } from "../../common/i18n/translate";
import type { ActionPayload, Refusal } from "../../common/wire";
import type { Entry } from "../queue/entries";
import { type Action, Outbox, type Outcome, unanswered } from "./outbox";
import type { PhoneSession } from "./phoneSession";
import { explainRefusal } from "./refusalText";
import { targetName } from "./targets";

export const queueFull = (): Refusal => ({
  code: "queue_full",
  message: tr("This phone cannot save any more. Find a signal, then try again."),
  details: {},
});

export const savedText = () => tr("Saved. It will be judged later.");

/** What a form knows of its action, beyond the payload. */
export interface FormContext {
  /** A scanned code is sent with no target, even from a zone's form. */
  zoneId?: string;
  draftPrefix?: string;
}

/** Sends this player's actions, and reports whether each was accepted. One that may arrive late is queued as well. */
export class ActionSender {
  readonly outbox = new Outbox((id) => this.phone.queue.find(id) !== undefined);

  constructor(
    private readonly phone: Pick<
      PhoneSession,
      "view" | "notifications" | "send" | "queue" | "uploader" | "offline" | "clock"
    >,
    private readonly sendNew: (action: Action) => void,
  ) {}

  /** Sends an action from a button. A refusal is shown as a toast. */
  press(actionId: string, payload?: ActionPayload): void {
    this.add(actionId, payload, {}, (outcome) => {
      const view = this.phone.view.peek();
      if (typeof outcome === "object" && view)
        this.phone.notifications.error(explainRefusal(outcome, targetName(view, payload?.targetId ?? undefined)));
    });
  }

  /** Sends an action from a form, and returns the refusal, if any, for the form to show. */
  attempt(actionId: string, payload: ActionPayload, form: FormContext = {}): Promise<Outcome> {
    return new Promise((resolve) => {
      if (!this.add(actionId, payload, form, resolve)) resolve(unanswered());
    });
  }

  /** Sends every unanswered action again, as it was made and with no newer fix. Call it once the backlog is through. */
  resend(): void {
    for (const action of this.outbox.waiting.peek()) this.phone.send(action);
  }

  private add(
    actionId: string,
    payload: ActionPayload | undefined,
    form: FormContext,
    onAnswer: (outcome: Outcome) => void,
  ): boolean {
    const { view, queue, uploader, offline, clock, notifications } = this.phone;
    const shown = view.peek();
    const isLate = shown?.setup.lateVerbs?.includes(actionId);
    if (isLate && queue.isFull("action")) {
      onAnswer(queueFull());
      return true;
    }
    // A code that is scanned twice must not move an ordered route on twice.
    const isRepeat = (entry: Entry) =>
      entry.kind === "action" &&
      entry.actionId === actionId &&
      JSON.stringify(entry.payload) === JSON.stringify(payload);
    if (payload?.answer && uploader.backlog.some(isRepeat)) {
      notifications.info(tr("That is saved already."));
      onAnswer("saved");
      return true;
    }
    const place = isLate ? offline.placeOf(actionId, form.zoneId ?? payload?.targetId ?? undefined) : {};
    const action = this.outbox.add(actionId, payload, (outcome) => {
      if (outcome === "saved") notifications.info(savedText());
      onAnswer(outcome);
    });
    if (!action) return false;
    // This queues the newest fix, which must come before the action.
    this.sendNew(action);
    if (!shown || !isLate) return true;

    const { offers, prospects } = shown.world.you;
    const title = place.title ?? [...offers, ...prospects].find(({ verb }) => verb === actionId)?.label ?? actionId;
    const { gameNumber } = shown.setup;
    const { draftPrefix } = form;
    uploader.add({
      kind: "action",
      id: action.id,
      stamp: clock.stamp(),
      gameNumber,
      actionId,
      payload,
      ...place,
      title,
      draftPrefix,
    });
    if (!uploader.caughtUp.peek()) this.outbox.releaseQueued();
    return true;
  }
}
