/** Connects the queue to the session: what is queued, what is sent when the socket returns, and what verdicts do. */

import { effect, untracked } from "@preact/signals";
import { tr } from "../../common/i18n/translate";
import type { Setup, ToServer } from "../../common/wire";
import type { QueuedAction, QueuedPhoto, Verdict } from "../queue/entries";
import type { UploadLink } from "../queue/uploader";
import { newId } from "./ids";
import type { PhoneSession } from "./phoneSession";

export class Delivery implements UploadLink {
  private stopWaiting?: () => void;

  constructor(
    private readonly phone: PhoneSession,
    /** Sends the newest fix, if it was held back. */
    private readonly reportPosition: () => void,
  ) {}

  /** Sends what is waiting. Call it on each `welcome`, and when the next game begins. */
  start(setup: Setup): void {
    const { queue, uploader, chat, photos } = this.phone;
    this.stopWaiting?.();
    // In a game without late play, nothing that is stored has to go first.
    if (!setup.latePlay) uploader.catchUp(setup);
    this.stopWaiting = effect(() => {
      if (!queue.loaded.value) return;
      untracked(() => {
        chat.resend();
        if (setup.latePlay || uploader.backlog.length > 0) uploader.catchUp(setup);
        for (const entry of queue.entries.value)
          if (entry.kind === "photo" && entry.verdict?.counted === false) photos.restore(entry);
      });
    });
  }

  /** Call it when the socket is lost. */
  stop(): void {
    this.stopWaiting?.();
    this.phone.uploader.stop();
    this.phone.actions.outbox.releaseQueued();
  }

  /**
   * Sends a fix or an action if the backlog is through, and queues the fix in a game with late play. Returns whether it
   * did either.
   */
  sendInOrder(message: ToServer): boolean {
    const { view, queue, uploader, clock } = this.phone;
    const isSent = uploader.caughtUp.peek() && this.phone.send(message);
    const shown = view.peek();
    const hasFix = message.type === "location" || message.type === "action";
    if (!hasFix || !message.position || !shown?.setup.latePlay) return isSent;
    if (shown.world.status === "ended" || !queue.loaded.peek()) return isSent;
    const { position, ageMs } = message;
    const { gameNumber } = shown.setup;
    return uploader.add({ kind: "fix", id: newId(), stamp: clock.stamp(ageMs), gameNumber, position }) || isSent;
  }

  send(message: ToServer): void {
    this.phone.send(message);
  }

  sendPhoto({ bytes, zoneId, gameNumber }: QueuedPhoto, ageMs: number) {
    return this.phone.photos.upload(new Blob([bytes]), zoneId, gameNumber, ageMs);
  }

  onCaughtUp(): void {
    this.reportPosition();
    this.phone.actions.resend();
  }

  onVerdict(entry: QueuedAction | QueuedPhoto, { counted }: Verdict): void {
    const { drafts, offline, photos, notifications } = this.phone;
    if (counted) {
      if (entry.kind === "action" && entry.draftPrefix) drafts.clear(entry.draftPrefix);
      return;
    }
    offline.reopen(entry.zoneId);
    if (entry.kind === "photo") photos.restore(entry);
    notifications.error(tr("Something that you saved did not count."));
  }
}
