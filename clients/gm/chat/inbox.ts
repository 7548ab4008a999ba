/** The GM reads every channel, so messages are sorted into conversations, each with its own unread count. */

import { computed, signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { ChatMessage } from "../../common/messages";

/** Past this many, the oldest leave the screen. */
const MOST_MESSAGES = 1000;

/** A team, one player, or with neither everyone. */
export interface Audience {
  teamId?: string;
  playerId?: string;
}

export function keyOf({ teamId, playerId }: Audience): string {
  return playerId ? `player ${playerId}` : teamId ? `team ${teamId}` : "all";
}

export class Inbox {
  readonly messages = signal<ChatMessage[]>([]);
  /** The conversation that the Chat tab shows. */
  readonly audience = signal<Audience>({});
  /** In each conversation, the number of the last message read. */
  private readonly marks = signal<Record<string, number>>({});
  private readonly stored: Stored<Record<string, number>>;
  readonly unread = computed(() =>
    this.messages.value.filter((message) => message.from !== "gm" && message.number > this.markIn(message)),
  );

  constructor(code: string) {
    this.stored = new Stored("tab", `read.${code}`);
    this.marks.value = this.stored.read() ?? {};
  }

  add(message: ChatMessage): void {
    this.messages.value = [...this.messages.peek(), message].slice(-MOST_MESSAGES);
  }

  with(audience: Audience): ChatMessage[] {
    return this.messages.value.filter((message) => keyOf(message) === keyOf(audience));
  }

  unreadWith(audience: Audience): number {
    return this.unread.value.filter((message) => keyOf(message) === keyOf(audience)).length;
  }

  markRead(message: ChatMessage): void {
    this.marks.value = { ...this.marks.peek(), [keyOf(message)]: message.number };
    this.stored.write(this.marks.peek());
  }

  private markIn(audience: Audience): number {
    return this.marks.value[keyOf(audience)] ?? -1;
  }
}
