/** Turns all that one socket is sent into whole messages. The first of each type on a socket is always whole. */

import { applyChanges } from "./changes";
import { SnapshotDecoder } from "./snapshots";

const SENT_AS_CHANGES = ["setup", "roster", "group", "evening"];

type Message = { type: string; [key: string]: unknown };

export class MessageDecoder {
  private snapshots = new SnapshotDecoder();
  private latest: Record<string, unknown> = {};

  expand(data: unknown): { type: string } {
    if (Array.isArray(data) && typeof data[0] === "number" && data[0] < 0) {
      return { type: "event", number: ~data[0], event: { type: "toast", text: data[1] } } as Message;
    }
    if (Array.isArray(data)) return { type: "world", world: this.snapshots.apply(data) } as Message;
    const message = data as Message;
    if (message.type === "changes") {
      const type = message.of as string;
      this.latest = applyChanges(this.latest, message.edits as unknown[]);
      return { type, [type]: this.latest[type] };
    }
    const isWelcome = message.type === "welcome";
    if (isWelcome || message.type === "world") this.snapshots = new SnapshotDecoder(message.world as object);
    for (const type of SENT_AS_CHANGES) {
      if ((isWelcome || message.type === type) && type in message) this.latest[type] = message[type];
    }
    return message;
  }
}
