/** A websocket that reconnects by itself, since phones lose signal in a park and suspend the page in a pocket. */

import { encode } from "@msgpack/msgpack";
import { signal } from "@preact/signals";
import type { Ping, ToServer } from "../wire";
import { decodeMessage } from "./decoding";
import { MessageDecoder } from "./messages";

export const PING_EVERY_MS = 4000;
/** After a network change a dead socket can still look open, so one that is silent for this long is replaced. */
export const DEAD_AFTER_MS = 10_000;
export const PROBE_MS = 2500;
const FIRST_RETRY_MS = 500;
export const MAX_RETRY_MS = 8000;

/** `live` begins with the server's `welcome` or `waiting`, not with the socket's opening. */
export type ConnectionStatus = "connecting" | "live" | "reconnecting" | "closed";

/** While the server is replaying this page's session after a restart, the share that is done. Otherwise null. */
export const loadingProgress = signal<number | null>(null);

export interface ConnectionOptions<Incoming> {
  createSocket(): WebSocket;
  /** The first message on each new socket. */
  handshake(): ToServer;
  /** Makes each ping, for a client that has more to say in one than its type. */
  ping?(): Ping;
  receive(message: Incoming): void;
  /**
   * Whether the page is visible. The server takes a ping to mean that someone is looking, so a hidden page sends none.
   */
  visible(): boolean;
}

/** Exponential backoff. The jitter spreads out the retries of a group that lost the server at the same instant. */
export function retryDelayMs(failures: number, random: number = Math.random()): number {
  return Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** failures) * (0.5 + random / 2);
}

export class Connection<Incoming extends { type: string }> {
  readonly status = signal<ConnectionStatus>("connecting");
  private socket: WebSocket | null = null;
  private failures = 0;
  /** While there is a socket, the deadline for hearing from it. Otherwise, the time of the next attempt to connect. */
  private timer?: ReturnType<typeof setTimeout>;
  private readonly pinger = setInterval(() => this.ping(), PING_EVERY_MS);

  constructor(private readonly options: ConnectionOptions<Incoming>) {
    this.connect();
  }

  /** Returns whether the message was sent. Nothing is queued while the connection is down. */
  send(message: ToServer): boolean {
    if (this.status.peek() !== "live") return false;
    this.write(message);
    return true;
  }

  /** Checks at once whether the socket is still alive. Call it when the page becomes visible or the network changes. */
  probe(): void {
    if (this.status.peek() === "closed") return;
    this.failures = 0;
    if (this.socket) {
      this.ping();
      this.setTimer(PROBE_MS, () => this.reconnect());
    } else {
      this.setTimer(retryDelayMs(0), () => this.connect());
    }
  }

  /** Discards the current socket, and opens another after the backoff delay. */
  reconnect(): void {
    if (this.status.peek() === "closed") return;
    this.discardSocket();
    this.status.value = "reconnecting";
    this.setTimer(retryDelayMs(this.failures++), () => this.connect());
  }

  close(): void {
    this.discardSocket();
    clearTimeout(this.timer);
    clearInterval(this.pinger);
    this.status.value = "closed";
  }

  private connect(): void {
    const socket = this.options.createSocket();
    this.socket = socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.write(this.options.handshake());
    const decoder = new MessageDecoder();
    socket.onmessage = ({ data }) => this.receive(decoder.expand(decodeMessage(data)) as Incoming);
    socket.onclose = () => this.reconnect();
    this.setTimer(DEAD_AFTER_MS, () => this.reconnect());
  }

  private receive(message: Incoming): void {
    this.setTimer(DEAD_AFTER_MS, () => this.reconnect());
    loadingProgress.value = message.type === "loading" && "progress" in message ? Number(message.progress) : null;
    if (message.type === "loading") return;
    if (message.type === "welcome" || message.type === "waiting") {
      this.failures = 0;
      this.status.value = "live";
    }
    this.options.receive(message);
  }

  private ping(): void {
    if (this.options.visible()) this.send(this.options.ping?.() ?? { type: "ping" });
  }

  private write(message: ToServer): void {
    this.socket?.send(encode(message, { ignoreUndefined: true }));
  }

  /**
   * Removes the handlers first: a dead socket can take minutes to fire `close`, which must not affect its replacement.
   */
  private discardSocket(): void {
    loadingProgress.value = null;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private setTimer(delayMs: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delayMs);
  }
}
