/** The host reads every channel, so messages are sorted into conversations, each with its own unread count. */

import { computed, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { ChatMessage } from "../../common/wire";

/** Past this many messages, the oldest are dropped. */
const MAX_MESSAGES = 1000;

/** Identifies a conversation: with a team, with one player or, if neither is set, with everyone. */
export interface Audience {
  teamId?: string;
  playerId?: string;
}

/** A string that is equal for all the messages of one conversation. */
export function keyOf({ teamId, playerId }: Audience): string {
  return playerId ? `player ${playerId}` : teamId ? `team ${teamId}` : "all";
}

export class Inbox {
  readonly messages = signal<ChatMessage[]>([]);
  /** The conversation that the Chat tab shows. */
  readonly audience = signal<Audience>({});
  /** In each conversation, the number of the last message read. */
  private readonly lastRead = signal<Record<string, number>>({});
  private readonly stored: Stored<Record<string, number>>;
  readonly unread = computed(() =>
    this.messages.value.filter((message) => message.from !== "gm" && message.number > this.lastReadIn(message)),
  );

  constructor(code: string) {
    this.stored = new Stored("tab", `read.${code}`);
    this.lastRead.value = this.stored.read() ?? {};
  }

  add(message: ChatMessage): void {
    this.messages.value = [...this.messages.peek(), message].slice(-MAX_MESSAGES);
  }

  messagesWith(audience: Audience): ChatMessage[] {
    return this.messages.value.filter((message) => keyOf(message) === keyOf(audience));
  }

  unreadWith(audience: Audience): number {
    return this.unread.value.filter((message) => keyOf(message) === keyOf(audience)).length;
  }

  markRead(message: ChatMessage): void {
    this.lastRead.value = { ...this.lastRead.peek(), [keyOf(message)]: message.number };
    this.stored.write(this.lastRead.peek());
  }

  private lastReadIn(audience: Audience): number {
    return this.lastRead.value[keyOf(audience)] ?? -1;
  }
}
