import { signal } from "@preact/signals";
import { errorMessage, requestJson } from "../../common/connection/http";
import { shrink } from "../../common/pictures/shrink";
import type { PictureAccess } from "../../common/pictures/useStoredPicture";
import type { PhotoSent } from "../../common/wire";

/** A photo that has been taken, and that the server has not yet accepted. */
export interface UnsentPhoto {
  /** Shrunk once, since the server knows a resend by its bytes. */
  blob: Blob;
  previewUrl: string;
  sending?: boolean;
  error?: string;
}

/** Holds each zone's photo until it is sent, so that a closed form or a failed upload does not lose it. */
export class PhotoSender {
  /** By zone id. */
  readonly unsent = signal<ReadonlyMap<string, UnsentPhoto>>(new Map());
  /** The ids of the rejected photos whose notice the player has closed. */
  readonly dismissed = signal<string[]>([]);

  async pick(zoneId: string, file: File): Promise<void> {
    const blob = await shrink(file);
    this.set(zoneId, { blob, previewUrl: URL.createObjectURL(blob) });
  }

  /** Returns why it was not sent, or null once it has been. */
  async send({ code, token }: PictureAccess, gameNumber: number, zoneId: string): Promise<string | null> {
    const photo = this.unsent.peek().get(zoneId);
    if (!photo) return null;
    const sending = { ...photo, sending: true, error: undefined };
    this.set(zoneId, sending);
    const path = `/api/sessions/${code}/photos?${new URLSearchParams({ zoneId, gameNumber: String(gameNumber) })}`;
    const error = await requestJson<PhotoSent>(path, { token, body: photo.blob }).then(
      ({ status }) => (status === "rejected" ? "Your host has rejected this photo already. Take another." : null),
      errorMessage,
    );
    if (this.unsent.peek().get(zoneId) === sending) this.set(zoneId, error ? { ...photo, error } : null);
    return error;
  }

  clear(): void {
    for (const zoneId of this.unsent.peek().keys()) this.set(zoneId, null);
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
