import { effect, signal } from "@preact/signals";
import { errorMessage, RefusalError, requestJson } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { shrink } from "../../common/pictures/shrink";
import type { PhotoSent, Refusal } from "../../common/wire";
import type { QueuedPhoto } from "../queue/entries";
import { queueFull, savedText } from "../session/actionSender";
import { newId } from "../session/ids";
import type { Outcome } from "../session/outbox";
import type { PhoneSession } from "../session/phoneSession";

/** A photo that has been taken, and that is neither accepted by the server nor queued. */
export interface UnsentPhoto {
  /** Shrunk once, since the server knows a resend by its bytes. */
  blob: Blob;
  previewUrl: string;
  sending?: boolean;
  error?: string;
}

const alreadyRejected = (): Refusal => ({
  code: "rejected",
  message: tr("Your host has rejected this photo already. Take another."),
  details: {},
});

/** Holds each zone's photo until it is sent or queued, so that a closed form or a failed upload does not lose it. */
export class PhotoSender {
  /** By zone id. */
  readonly unsent = signal<ReadonlyMap<string, UnsentPhoto>>(new Map());
  /** The ids of the rejected photos whose notice the player has closed. */
  readonly dismissed = signal<string[]>([]);

  constructor(
    private readonly phone: Pick<
      PhoneSession,
      "credentials" | "view" | "notifications" | "queue" | "uploader" | "offline" | "clock"
    >,
  ) {}

  async pick(zoneId: string, file: File): Promise<void> {
    this.hold(zoneId, await shrink(file));
  }

  /** Puts a queued photo that did not count back in its form. */
  restore({ zoneId, bytes, gameNumber }: QueuedPhoto): void {
    if (gameNumber === this.phone.view.peek()?.setup.gameNumber && !this.unsent.peek().has(zoneId))
      this.hold(zoneId, new Blob([bytes], { type: "image/jpeg" }));
  }

  /** Returns why it was not sent, or null once it has been sent or queued. */
  async send(zoneId: string): Promise<string | null> {
    const [photo, setup] = [this.unsent.peek().get(zoneId), this.phone.view.peek()?.setup];
    if (!photo || !setup) return null;
    const sending = { ...photo, sending: true, error: undefined };
    this.set(zoneId, sending);
    const outcome = setup.latePlay
      ? await this.sendOrQueue(photo.blob, zoneId, setup.gameNumber)
      : ((await this.upload(photo.blob, zoneId, setup.gameNumber)) ?? "accepted");
    if (outcome === "saved") this.phone.notifications.info(savedText());
    const error = typeof outcome === "object" ? outcome.message : null;
    if (this.unsent.peek().get(zoneId) === sending) this.set(zoneId, error ? { ...photo, error } : null);
    return error;
  }

  /** Returns the refusal, if any. `ageMs` is given for a photo that has waited in the queue. */
  async upload(body: Blob, zoneId: string, gameNumber: number, ageMs?: number): Promise<Refusal | null> {
    const { code, token } = this.phone.credentials;
    const query = new URLSearchParams({ zoneId, gameNumber: String(gameNumber) });
    if (ageMs !== undefined) query.set("ageMs", String(ageMs));
    return requestJson<PhotoSent>(`/api/sessions/${code}/photos?${query}`, { token, body }).then(
      ({ status }) => (status === "rejected" ? alreadyRejected() : null),
      (failure) =>
        failure instanceof RefusalError
          ? failure
          : { code: "unreachable", message: errorMessage(failure), details: {} },
    );
  }

  clear(): void {
    for (const zoneId of this.unsent.peek().keys()) this.set(zoneId, null);
  }

  /** The photo is queued first, so that it is not lost if the link turns out to be dead. */
  private async sendOrQueue(blob: Blob, zoneId: string, gameNumber: number): Promise<Outcome> {
    const { uploader, offline, clock } = this.phone;
    const [id, bytes] = [newId(), await blob.arrayBuffer()];
    const { title = tr("Checkpoint"), ordered } = offline.placeOf(null, zoneId);
    if (!uploader.add({ kind: "photo", id, stamp: clock.stamp(), gameNumber, zoneId, title, ordered, bytes }))
      return queueFull();
    if (!uploader.caughtUp.peek()) return "saved";

    let stopWatching = () => {};
    const linkLost = new Promise<Outcome>((resolve) => {
      stopWatching = effect(() => void (uploader.caughtUp.value || resolve("saved")));
    });
    const outcome = (await Promise.race([this.upload(blob, zoneId, gameNumber), linkLost])) ?? "accepted";
    stopWatching();
    uploader.answered(id);
    return outcome;
  }

  private hold(zoneId: string, blob: Blob): void {
    this.set(zoneId, { blob, previewUrl: URL.createObjectURL(blob) });
  }

  private set(zoneId: string, photo: UnsentPhoto | null): void {
    const unsent = new Map(this.unsent.peek());
    const oldUrl = unsent.get(zoneId)?.previewUrl;
    if (oldUrl && oldUrl !== photo?.previewUrl) URL.revokeObjectURL(oldUrl);
    if (photo) unsent.set(zoneId, photo);
    else unsent.delete(zoneId);
    this.unsent.value = unsent;
  }
}
