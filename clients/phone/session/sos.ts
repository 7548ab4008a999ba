import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Fix, MessageId } from "../../common/wire";
import type { DeviceClock, Stamp } from "../queue/deviceClock";
import { newId } from "./ids";

export type SosStatus = "sending" | "sent" | "seen";

const RESEND_EVERY_MS = 3000;

/**
 * This player's SOS. It is stored and resent until the host has seen it, so that it survives being offline, a refusal,
 * a reload, and a server that crashes before saving it. It is stored apart from the queue, so that it waits for nothing.
 */
export class Sos {
  readonly status = signal<SosStatus | null>(null);
  private call?: Stored<{ id: string; hasArrived: boolean; stamp?: Stamp; position?: Fix }>;
  /**
   * The server on this connection has this SOS, so any status that it sends is about this one and not an earlier one.
   */
  private serverHasCall = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly clock: DeviceClock,
    private readonly send: (id: string, ageMs?: number, position?: Fix) => void,
  ) {}

  /** Loads a stored SOS. Call it as soon as the token is known, before the server has answered. */
  recover(token: string): void {
    this.call = new Stored("device", `sos.${token.slice(0, 8)}`);
    this.serverHasCall = false;
    if (!this.call.read()?.hasArrived) this.sendUntilReceived();
  }

  /** Call it after a `welcome`. A server that still has the SOS will say so shortly; otherwise it is resent. */
  rejoin(token: string): void {
    this.recover(token);
    if (this.call?.read()?.hasArrived) this.scheduleResend();
  }

  /** `position` is one that the player has chosen to send, in a game that takes none. */
  raise(position?: Fix): void {
    this.call?.write({ id: newId(), hasArrived: false, stamp: this.clock.stamp(), position });
    this.serverHasCall = false;
    this.sendUntilReceived();
  }

  /**
   * Handles an `ack`. It is needed because an SOS that the server merges with an open one gets no status with its own
   * id.
   */
  acknowledge(id: MessageId): void {
    if (id === this.call?.read()?.id) this.arrived(id, "sent");
  }

  receive(status: "sent" | "seen", id?: MessageId): void {
    const call = this.call?.read();
    if (call) {
      if (this.serverHasCall || id === call.id) this.arrived(call.id, status);
    } else {
      this.status.value = status;
    }
  }

  /** Handles `sos_over`, which each `welcome` repeats. Returns whether it ended an SOS that was on screen. */
  end(id?: MessageId): boolean {
    const call = this.call?.read();
    if (call && !this.serverHasCall && id !== call.id) return false;
    const wasShown = this.status.peek() !== null;
    this.call?.write(null);
    this.clear();
    return wasShown;
  }

  /** Stops showing and resending the SOS. One that the host has not seen stays stored, and `recover` resumes it. */
  clear(): void {
    clearTimeout(this.timer);
    this.status.value = null;
  }

  private arrived(id: string, status: "sent" | "seen"): void {
    clearTimeout(this.timer);
    this.serverHasCall = true;
    this.call?.write(status === "seen" ? null : { ...this.call.read(), id, hasArrived: true });
    this.status.value = status;
  }

  private sendUntilReceived(): void {
    const call = this.call?.read();
    if (!call) return;
    this.call?.write({ ...call, hasArrived: false });
    this.status.value = "sending";
    this.send(call.id, call.stamp && this.clock.ages()(call.stamp).ageMs, call.position);
    this.scheduleResend();
  }

  private scheduleResend(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.sendUntilReceived(), RESEND_EVERY_MS);
  }
}
