import { computed, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Channel, ChatMessage, MessageId, Refusal, ToServer } from "../../common/wire";
import type { DeviceClock } from "../queue/deviceClock";
import type { QueuedChat } from "../queue/entries";
import type { Queue } from "../queue/queue";
import { isTemporary, retryDelayMs } from "../queue/verdicts";
import { newId } from "./ids";

/** Past this many messages, the oldest is dropped. */
export const MAX_MESSAGES = 300;

/** This player's chat: the messages received, and those that wait in the queue until they are acknowledged. */
export class Chat {
  readonly messages = signal<ChatMessage[]>([]);
  readonly unsent = computed(() =>
    this.queue.waiting.value.filter((entry): entry is QueuedChat => entry.kind === "chat"),
  );
  private readonly readUpTo = signal(0);
  private storedReadUpTo?: Stored<number>;
  private ownId = "";
  private retry?: ReturnType<typeof setTimeout>;
  readonly unread = computed(
    () => this.messages.value.filter(({ number, from }) => number > this.readUpTo.value && from !== this.ownId).length,
  );

  constructor(
    private readonly queue: Queue,
    private readonly clock: DeviceClock,
    private readonly send: (message: ToServer) => void,
  ) {}

  /** Restores the read position. */
  resume(code: string, playerId: string): void {
    this.ownId = playerId;
    this.storedReadUpTo = new Stored("tab", `chat-read.${code}.${playerId}`);
    this.readUpTo.value = this.storedReadUpTo.read() ?? 0;
  }

  /** Sends every unacknowledged message again. Call it on each `welcome`, once the queue is loaded. */
  resend(): void {
    clearTimeout(this.retry);
    const ageOf = this.clock.ages();
    for (const { id, text, channel, stamp } of this.unsent.peek())
      this.send({ type: "chat", id, text, channel, ageMs: ageOf(stamp).ageMs });
  }

  /** Returns false if the queue is full, and the text then stays in the input. */
  sendText(text: string, channel: Channel): boolean {
    const id = newId();
    if (!this.queue.add({ kind: "chat", id, stamp: this.clock.stamp(), text, channel })) return false;
    this.send({ type: "chat", id, text, channel });
    return true;
  }

  receive(message: ChatMessage): void {
    const others = this.messages.peek().filter(({ number }) => number !== message.number);
    this.messages.value = [...others, message].slice(-MAX_MESSAGES);
  }

  /** Takes the server's answer, and returns the message if it was about one. A temporary refusal keeps it queued. */
  settle(id: MessageId | undefined, refusal?: Refusal): QueuedChat | undefined {
    const message = this.unsent.peek().find((old) => old.id === id);
    if (message && refusal && isTemporary(refusal)) {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.resend(), retryDelayMs(refusal));
    } else if (message) {
      this.queue.remove([message]);
    }
    return message;
  }

  markRead(): void {
    this.readUpTo.value = this.messages.peek().at(-1)?.number ?? this.readUpTo.peek();
    this.storedReadUpTo?.write(this.readUpTo.peek());
  }

  clear(): void {
    clearTimeout(this.retry);
    this.messages.value = [];
  }
}
