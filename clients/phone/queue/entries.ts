/** What the queue holds, and how it is described to the player. Users' browsers store these shapes. */

import { formatCount } from "../../common/format";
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
  const nouns = entries.map((entry) => {
    if (entry.kind === "action") return entry.payload?.answer ? "answer" : "action";
    return entry.kind === "chat" ? "message" : entry.kind;
  });
  const parts = ["answer", "action", "photo", "message"].flatMap((noun) => {
    const count = nouns.filter((other) => other === noun).length;
    return count > 0 ? [formatCount(count, noun)] : [];
  });
  return [...parts, ...(nouns.includes("fix") ? ["your track"] : [])].join(", ");
}
