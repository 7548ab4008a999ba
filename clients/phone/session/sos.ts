import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import { newId } from "./ids";

export type SosStatus = "sending" | "sent" | "seen";

const RESEND_EVERY_MS = 3000;

/**
 * A call for help. It is kept until the host has seen it: offline, after a refusal, if the page is closed and
 * opened, and if the server that took it is lost before storing it.
 */
export class Sos {
  readonly status = signal<SosStatus | null>(null);
  private call?: Stored<{ id: string; hasArrived: boolean }>;
  /** The server on this connection has the call, so a status is about it and not about an earlier one. */
  private isHeld = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly send: (id: string) => void) {}

  /** As soon as the seat is known, which is before the server has answered. */
  recover(token: string): void {
    this.call = new Stored("device", `sos.${token.slice(0, 8)}`);
    this.isHeld = false;
    if (!this.call.read()?.hasArrived) this.insist();
  }

  /** After a `welcome`. A server that still has the call is about to say so. */
  rejoin(token: string): void {
    this.recover(token);
    if (this.call?.read()?.hasArrived) this.insistLater();
  }

  raise(): void {
    this.call?.write({ id: newId(), hasArrived: false });
    this.isHeld = false;
    this.insist();
  }

  /** A call that the server joins to one already ringing gets no status with its own id. */
  acknowledge(id: string): void {
    if (id === this.call?.read()?.id) this.arrived(id, "sent");
  }

  hear(status: "sent" | "seen", id?: string): void {
    const call = this.call?.read();
    if (call) {
      if (this.isHeld || id === call.id) this.arrived(call.id, status);
    } else if (status === "sent" || this.status.peek() !== null) {
      // Each welcome repeats the last status, and one that was seen long ago is no news.
      this.status.value = status;
    }
  }

  /** Stops showing it and sending it. One that is unseen is taken up again with its seat. */
  clear(): void {
    clearTimeout(this.timer);
    this.status.value = null;
  }

  private arrived(id: string, status: "sent" | "seen"): void {
    clearTimeout(this.timer);
    this.isHeld = true;
    this.call?.write(status === "seen" ? null : { id, hasArrived: true });
    this.status.value = status;
  }

  private insist(): void {
    const call = this.call?.read();
    if (!call) return;
    this.call?.write({ ...call, hasArrived: false });
    this.status.value = "sending";
    this.send(call.id);
    this.insistLater();
  }

  private insistLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.insist(), RESEND_EVERY_MS);
  }
}
