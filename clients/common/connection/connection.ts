/** A websocket that keeps itself open, through the dead zones and pocketed phones of a park. */

import { encode } from "@msgpack/msgpack";
import { signal } from "@preact/signals";
import type { ToServer } from "../messages";
import { applied } from "./changes";
import { decoded } from "./decoding";

export const PING_EVERY_MS = 4000;
/** After a change of network a socket can look open and be dead, so silence is the only sure sign. */
export const DEAD_AFTER_MS = 10_000;
export const PROBE_MS = 2500;
const FIRST_RETRY_MS = 500;
export const LONGEST_RETRY_MS = 8000;

/** `live` begins with the server's `welcome` or `waiting`, not with the socket's opening. */
export type LinkStatus = "connecting" | "live" | "reconnecting" | "closed";

export interface LinkOptions<Incoming> {
  dial(): WebSocket;
  /** The first message on each new socket. */
  greeting(): ToServer;
  receive(message: Incoming): void;
  /** The server takes a ping to mean that someone is looking, so a hidden page sends none. */
  visible(): boolean;
}

/** The jitter spreads out a whole group that lost the server at the same instant. */
export function retryDelayMs(failures: number, random: number = Math.random()): number {
  return Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + random / 2);
}

export class Link<Incoming extends { type: string }> {
  readonly status = signal<LinkStatus>("connecting");
  private socket: WebSocket | null = null;
  private world: object = {};
  private failures = 0;
  /** With a socket, when to give up on it. Without one, when to dial again. */
  private timer?: ReturnType<typeof setTimeout>;
  private readonly pinger = setInterval(() => this.ping(), PING_EVERY_MS);

  constructor(private readonly options: LinkOptions<Incoming>) {
    this.connect();
  }

  /** Nothing is queued: the answer says whether the message left. */
  send(message: ToServer): boolean {
    if (this.status.peek() !== "live") return false;
    this.write(message);
    return true;
  }

  /** The page or the network has come back, so find out now whether the socket survived. */
  probe(): void {
    if (this.status.peek() === "closed") return;
    this.failures = 0;
    if (this.socket) {
      this.ping();
      this.after(PROBE_MS, () => this.redial());
    } else {
      this.after(retryDelayMs(0), () => this.connect());
    }
  }

  /** Give up on this socket, and try another after a while. */
  redial(): void {
    if (this.status.peek() === "closed") return;
    this.hangUp();
    this.status.value = "reconnecting";
    this.after(retryDelayMs(this.failures++), () => this.connect());
  }

  close(): void {
    this.hangUp();
    clearTimeout(this.timer);
    clearInterval(this.pinger);
    this.status.value = "closed";
  }

  private connect(): void {
    const socket = this.options.dial();
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.write(this.options.greeting());
    socket.onmessage = ({ data }) => this.hear(this.whole(decoded(data)));
    socket.onclose = () => this.redial();
    this.after(DEAD_AFTER_MS, () => this.redial());
  }

  /** An array is the changes since the last snapshot on this socket, which always begins with a whole one. */
  private whole(data: unknown): Incoming {
    const message = Array.isArray(data) ? { type: "world", world: applied(this.world, data) } : data;
    const { type, world } = message as { type: string; world: object };
    if (type === "world" || type === "welcome") this.world = world;
    return message as Incoming;
  }

  private hear(message: Incoming): void {
    this.after(DEAD_AFTER_MS, () => this.redial());
    if (message.type === "welcome" || message.type === "waiting") {
      this.failures = 0;
      this.status.value = "live";
    }
    this.options.receive(message);
  }

  private ping(): void {
    if (this.options.visible()) this.send({ type: "ping" });
  }

  private write(message: ToServer): void {
    this.socket?.send(encode(message, { ignoreUndefined: true }));
  }

  /** A dead socket can take minutes to report that it has closed, and by then it must not matter. */
  private hangUp(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private after(delayMs: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }
}
