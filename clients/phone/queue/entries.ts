/** What the queue holds, and how it is described to the player. Users' browsers store these shapes. */

import { tr, trn } from "../../common/i18n/translate";
import type { ActionPayload, Channel, Fix } from "../../common/wire";
import type { Stamp } from "./deviceClock";

interface Queued {
  id: string;
  stamp: Stamp;
  /** The server's late answer. The entry no longer waits, and is kept until the player has read this. */
  verdict?: Verdict;
}

export interface Verdict {
  counted: boolean;
  text: string;
}

/** Where on the route an action or a photo was made. */
export interface Place {
  zoneId?: string;
  /** The zone's name, or else the action's label. */
  title: string;
  /** Its stage of the route must be taken in order. */
  ordered?: boolean;
}

export interface QueuedFix extends Queued {
  kind: "fix";
  gameNumber: number;
  position: Fix;
}

export interface QueuedAction extends Queued, Place {
  kind: "action";
  gameNumber: number;
  actionId: string;
  payload?: ActionPayload;
  /** The drafts of its form, which are kept until it has counted. */
  draftPrefix?: string;
}

export interface QueuedPhoto extends Queued, Place {
  kind: "photo";
  gameNumber: number;
  zoneId: string;
  /** Not a Blob, which Safari's private tabs cannot store. */
  bytes: ArrayBuffer;
}

export interface QueuedChat extends Queued {
  kind: "chat";
  text: string;
  channel: Channel;
}

/** The entries that the game must get in the order they were made. */
export type GameEntry = QueuedFix | QueuedAction | QueuedPhoto;
export type Entry = GameEntry | QueuedChat;

/** Past these, a new entry of that kind is refused. The fixes are six hours' worth. */
export const MAX_WAITING = { fix: 10_800, action: 500, photo: 50, chat: 20 };

/** "2 answers, 1 photo, your track", or "" if there are no entries. */
export function describeEntries(entries: readonly Entry[]): string {
  const kinds = entries.map((entry) => (entry.kind === "action" && entry.payload?.answer ? "answer" : entry.kind));
  const part = (kind: (typeof kinds)[number], describe: (count: number) => string) => {
    const count = kinds.filter((other) => other === kind).length;
    return count > 0 ? [describe(count)] : [];
  };
  return [
    ...part("answer", (count) => trn("{count} answer", "{count} answers", count)),
    ...part("action", (count) => trn("{count} action", "{count} actions", count)),
    ...part("photo", (count) => trn("{count} photo", "{count} photos", count)),
    ...part("chat", (count) => trn("{count} message", "{count} messages", count)),
    ...part("fix", () => tr("your track")),
  ].join(", ");
}
