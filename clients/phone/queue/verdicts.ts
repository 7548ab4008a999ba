/** Reads the server's answer to a queued entry: whether to try again, and what to tell the player. */

import { tr } from "../../common/i18n/translate";
import type { Refusal } from "../../common/wire";
import type { Entry, QueuedAction, QueuedPhoto, Verdict } from "./entries";

export type LateRefusal = Pick<Refusal, "code" | "message">;

/** What a checkpoint answers when the team has not yet solved the one before it. */
const OUT_OF_TURN = ["bad_target", "no_target"];

/** These refusals are about the server or the network, and say nothing about the entry. */
const TEMPORARY = [
  "unreachable",
  "throttled",
  "upload_unfinished",
  "node_lost",
  "server_full",
  "server_stopping",
  "storage_unavailable",
  "busy",
];
export const RETRY_MS = 3000;

export function isTemporary({ code }: LateRefusal): boolean {
  return TEMPORARY.includes(code);
}

export function retryDelayMs({ details: { retryAfterMs } }: Refusal): number {
  return typeof retryAfterMs === "number" ? retryAfterMs : RETRY_MS;
}

/** `earlier` are the entries that were made before this one. */
export function verdictOn(entry: QueuedAction | QueuedPhoto, refusal: LateRefusal | null, earlier: Entry[]): Verdict {
  const answer = entry.kind === "action" && entry.payload?.answer;
  const subject =
    entry.kind === "photo" ? null : answer ? tr("{zone}: “{answer}”", { zone: entry.title, answer }) : entry.title;
  if (!refusal) {
    const text =
      subject === null
        ? tr("{zone}: your photo was sent.", { zone: entry.title })
        : tr("{actionOrAnswer} counted.", { actionOrAnswer: subject });
    return { counted: true, text };
  }

  let why = refusal.message;
  if (entry.ordered && OUT_OF_TURN.includes(refusal.code)) {
    const inOrder = earlier.filter((other) => "ordered" in other && other.ordered);
    if (inOrder.at(-1)?.verdict?.counted === false)
      why = tr("The checkpoint before it was not solved. This is kept: send it again when you are back there.");
  }
  const text =
    subject === null
      ? tr("{zone}: your photo did not count.", { zone: entry.title })
      : tr("{actionOrAnswer} did not count.", { actionOrAnswer: subject });
  return { counted: false, text: `${text} ${why}` };
}
