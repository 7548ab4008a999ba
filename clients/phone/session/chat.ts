import { computed, signal } from "@preact/signals";
import type { Drafts } from "../../common/device/drafts";
import { Stored } from "../../common/device/storage";
import type { Channel, ChatMessage, MessageId, ToServer } from "../../common/wire";
import { newId } from "./ids";

/** Past this many messages, the oldest is dropped. */
export const MAX_MESSAGES = 300;
/** Past this many unacknowledged messages, a new one is not sent, and stays in the input. */
export const MAX_UNSENT = 10;

type Unsent = { type: "chat"; id: string; text: string; channel: Channel };

/** This player's chat: the messages received, and those sent but not yet acknowledged. */
export class Chat {
  readonly messages = signal<ChatMessage[]>([]);
  readonly unsent = signal<Unsent[]>([]);
  private readonly readUpTo = signal(0);
  private storedReadUpTo?: Stored<number>;
  private ownId = "";
  private drafts: Drafts | null = null;
  readonly unread = computed(
    () => this.messages.value.filter(({ number, from }) => number > this.readUpTo.value && from !== this.ownId).length,
  );

  constructor(private readonly send: (message: ToServer) => void) {}

  /** Restores the read position and sends every unacknowledged message again. Call it on each `welcome`. */
  resume(code: string, playerId: string, drafts: Drafts): void {
    // After a reload, the messages that had no signal are among the drafts.
    if (!this.drafts) this.unsent.value = [...(drafts.read<Unsent[]>("unsent chat") ?? []), ...this.unsent.peek()];
    this.drafts = drafts;
    this.ownId = playerId;
    this.storedReadUpTo = new Stored("tab", `chat-read.${code}.${playerId}`);
    this.readUpTo.value = this.storedReadUpTo.read() ?? 0;
    for (const message of this.unsent.peek()) this.send(message);
  }

  sendText(text: string, channel: Channel): boolean {
    if (this.unsent.peek().length >= MAX_UNSENT) return false;
    const message: Unsent = { type: "chat", id: newId(), text, channel };
    this.setUnsent([...this.unsent.peek(), message]);
    this.send(message);
    return true;
  }

  receive(message: ChatMessage): void {
    const others = this.messages.peek().filter(({ number }) => number !== message.number);
    this.messages.value = [...others, message].slice(-MAX_MESSAGES);
  }

  /** Removes and returns the unsent message that the server has acknowledged or refused. */
  settle(id: MessageId | undefined): Unsent | undefined {
    const message = this.unsent.peek().find((old) => old.id === id);
    if (message) this.setUnsent(this.unsent.peek().filter((old) => old !== message));
    return message;
  }

  markRead(): void {
    this.readUpTo.value = this.messages.peek().at(-1)?.number ?? this.readUpTo.peek();
    this.storedReadUpTo?.write(this.readUpTo.peek());
  }

  private setUnsent(messages: Unsent[]): void {
    this.unsent.value = messages;
    this.drafts?.write("unsent chat", messages.length > 0 ? messages : null);
  }

  clear(): void {
    this.drafts = null;
    this.messages.value = [];
    this.unsent.value = [];
  }
}
