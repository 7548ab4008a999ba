import { computed, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Channel, ChatMessage, ToServer } from "../../common/messages";
import { newId } from "./ids";

/** Past this many, the oldest is forgotten. */
export const MOST_KEPT = 300;
/** Past this many, a further one stays in the field where it was typed. */
export const MOST_UNSENT = 10;

type Unsent = { type: "chat"; id: string; text: string; channel: Channel };

/** What has been said to this player, and what they have said that the server has yet to take. */
export class Chat {
  readonly messages = signal<ChatMessage[]>([]);
  readonly unsent = signal<Unsent[]>([]);
  private readonly readUpTo = signal(0);
  private bookmark?: Stored<number>;
  private ownId = "";
  readonly unread = computed(
    () => this.messages.value.filter(({ number, from }) => number > this.readUpTo.value && from !== this.ownId).length,
  );

  constructor(private readonly send: (message: ToServer) => void) {}

  /** On each welcome. */
  resume(code: string, playerId: string): void {
    this.ownId = playerId;
    this.bookmark = new Stored("tab", `chat-read.${code}.${playerId}`);
    this.readUpTo.value = this.bookmark.read() ?? 0;
    for (const message of this.unsent.peek()) this.send(message);
  }

  say(text: string, channel: Channel): boolean {
    if (this.unsent.peek().length >= MOST_UNSENT) return false;
    const message: Unsent = { type: "chat", id: newId(), text, channel };
    this.unsent.value = [...this.unsent.peek(), message];
    this.send(message);
    return true;
  }

  hear(message: ChatMessage): void {
    const others = this.messages.peek().filter(({ number }) => number !== message.number);
    this.messages.value = [...others, message].slice(-MOST_KEPT);
  }

  /** Takes out the message that has been answered, and returns it. */
  settle(id: string | undefined): Unsent | undefined {
    const message = this.unsent.peek().find((old) => old.id === id);
    if (message) this.unsent.value = this.unsent.peek().filter((old) => old !== message);
    return message;
  }

  markRead(): void {
    this.readUpTo.value = this.messages.peek().at(-1)?.number ?? this.readUpTo.peek();
    this.bookmark?.write(this.readUpTo.peek());
  }

  clear(): void {
    this.messages.value = [];
    this.unsent.value = [];
  }
}
