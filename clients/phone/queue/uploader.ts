/**
 * Delivers the queue's fixes, actions and photos in the order they were made. After each `welcome` it sends the backlog,
 * one batch at a time, and only then may anything go live. What goes live stays queued until the server has answered.
 */

import { signal } from "@preact/signals";
import { tr } from "../../common/i18n/translate";
import type { Late, LateAckMessage, MessageId, Refusal, Setup } from "../../common/wire";
import { clockMs } from "../session/clock";
import { newId } from "../session/ids";
import type { DeviceClock } from "./deviceClock";
import type { GameEntry, QueuedAction, QueuedFix, QueuedPhoto, Verdict } from "./entries";
import type { Queue } from "./queue";
import { isTemporary, type LateRefusal, retryDelayMs, verdictOn } from "./verdicts";

export const MAX_BATCH_ENTRIES = 200;
/** Keeps a batch of long answers within the server's limit on a message. */
const MAX_BATCH_ACTIONS = 10;
/** A batch with no answer for this long, on a socket that is alive, is sent again. */
export const ANSWER_TIMEOUT_MS = 30_000;
/** A pong vouches only for fixes sent this long before its ping, so that the server has had time to store them. */
const STORING_MS = 2000;

/** A photo that fails this often on one live socket goes back to its form, so that it does not hold up the position. */
export const MAX_PHOTO_FAILURES = 5;
const BATCH_ID_PREFIX = "late ";

const notUploaded = (): LateRefusal => ({
  code: "unreachable",
  message: tr("It could not be uploaded. It is kept in its form."),
});
const gameOver = (): LateRefusal => ({
  code: "other_game",
  message: tr("The next game had begun by the time it arrived."),
});
const NO_ANSWER: Refusal = { code: "unreachable", message: "", details: {} };

export interface UploadLink {
  send(message: Late): void;
  sendPhoto(photo: QueuedPhoto, ageMs: number): Promise<Refusal | null>;
  onVerdict(entry: QueuedAction | QueuedPhoto, verdict: Verdict): void;
  /** The backlog is through. */
  onCaughtUp(): void;
}

export class Uploader {
  /** The phone is connected and has no backlog, so fixes and actions may go live. */
  readonly caughtUp = signal(false);
  /** The entries that went live on this socket, with the sure time at which each did. */
  private readonly sentLive = new Map<string, number>();
  /** The sure time of each ping that has no pong yet. */
  private pings: number[] = [];
  private photoFailures = 0;
  private inFlight?: { id: string; answer(reply: LateAckMessage | Refusal): void };
  /** Identifies the current run of `catchUp`. An older run stops when it sees that this has changed. */
  private run: object | null = null;

  constructor(
    private readonly queue: Queue,
    private readonly clock: DeviceClock,
    private readonly link: UploadLink,
  ) {}

  /** The game's entries that the server has not been sent on this socket. */
  get backlog(): GameEntry[] {
    return this.queue.waiting.value.filter(
      (entry): entry is GameEntry => entry.kind !== "chat" && !this.sentLive.has(entry.id),
    );
  }

  /** Queues an entry. While `caughtUp`, the caller sends it live as well. Returns whether there was room. */
  add(entry: GameEntry): boolean {
    if (this.queue.isFull(entry.kind)) return false;
    if (this.caughtUp.peek()) this.sentLive.set(entry.id, this.clock.stamp().sureMs);
    return this.queue.add(entry);
  }

  /** Forgets an entry that went live, now that the server has answered it. */
  answered(id: MessageId | undefined): void {
    if (typeof id === "string" && this.sentLive.delete(id)) this.queue.remove([{ id }]);
  }

  pinged(): void {
    this.pings.push(this.clock.stamp().sureMs);
  }

  /** A socket keeps order, so a pong proves that what was sent before its ping has arrived. */
  ponged(): void {
    const provedMs = (this.pings.shift() ?? -Infinity) - STORING_MS;
    const proved = this.queue.entries
      .peek()
      .filter(({ id, kind }) => kind === "fix" && (this.sentLive.get(id) ?? Infinity) < provedMs);
    for (const { id } of proved) this.sentLive.delete(id);
    this.queue.remove(proved);
  }

  /** Takes the answer to a batch. Returns whether it was one. */
  receive(id: MessageId | undefined, reply: LateAckMessage | Refusal): boolean {
    if (this.inFlight && id === this.inFlight.id) this.inFlight.answer(reply);
    return String(id).startsWith(BATCH_ID_PREFIX);
  }

  /** Call it when the socket is lost. Whatever it carried and was not answered joins the backlog. */
  stop(): void {
    this.run = null;
    this.inFlight?.answer(NO_ANSWER);
    this.pings = [];
    this.photoFailures = 0;
    this.sentLive.clear();
    this.caughtUp.value = false;
  }

  /** Sends the backlog. Call it once the queue is loaded, on each `welcome` and when the next game begins. */
  async catchUp({ gameNumber, latePlay }: Pick<Setup, "gameNumber" | "latePlay">): Promise<void> {
    const { pings } = this;
    this.stop();
    const run = {};
    [this.run, this.pings] = [run, pings];
    this.settle(
      this.backlog.filter((entry) => !latePlay || entry.gameNumber !== gameNumber),
      gameOver,
    );

    let serverExpectsMore = Boolean(latePlay);
    for (let [first] = this.backlog; first; [first] = this.backlog) {
      let waitMs: number;
      if (first.kind === "photo") {
        [waitMs, serverExpectsMore] = [await this.sendPhoto(first, run), true];
      } else {
        const { entries, message } = this.nextBatch(gameNumber);
        [waitMs, serverExpectsMore] = [await this.sendBatch(entries, message, run), Boolean(message.more)];
      }
      if (this.run === run && this.backlog.length > 0) await new Promise((resolve) => setTimeout(resolve, waitMs));
      if (this.run !== run) return;
    }
    if (serverExpectsMore) this.link.send(this.nextBatch(gameNumber).message);
    this.caughtUp.value = true;
    this.link.onCaughtUp();
  }

  /** A batch has one `doubtMs`, so it ends where that changes. Its id is from its last entry, so a resend has the same. */
  private nextBatch(gameNumber: number): { entries: (QueuedFix | QueuedAction)[]; message: Late } {
    const [{ backlog }, ageOf] = [this, this.clock.ages()];
    const doubtMs = backlog[0] ? ageOf(backlog[0].stamp).doubtMs : 0;
    const entries: (QueuedFix | QueuedAction)[] = [];
    let actions = 0;
    for (const entry of backlog.slice(0, MAX_BATCH_ENTRIES)) {
      if (entry.kind === "photo" || ageOf(entry.stamp).doubtMs !== doubtMs) break;
      entries.push(entry);
      if (entry.kind === "action" && ++actions === MAX_BATCH_ACTIONS) break;
    }
    let previousAgeMs = Infinity;
    const message: Late = {
      type: "late",
      id: `${BATCH_ID_PREFIX}${entries.at(-1)?.id ?? newId()}`,
      gameNumber,
      clockMs: clockMs(),
      doubtMs: doubtMs || undefined,
      more: backlog.length > entries.length,
      entries: entries.map((entry) => {
        // A small correction of the calendar must not put two entries out of order.
        const ageMs = Math.min(previousAgeMs, ageOf(entry.stamp).ageMs);
        previousAgeMs = ageMs;
        if (entry.kind === "fix") return { ageMs, position: entry.position };
        return { ageMs, action: { id: entry.id, actionId: entry.actionId, payload: entry.payload } };
      }),
    };
    return { entries, message };
  }

  /** Returns how long to wait before the next upload. */
  private async sendBatch(entries: GameEntry[], message: Late, run: object): Promise<number> {
    const reply = await new Promise<LateAckMessage | Refusal>((resolve) => {
      const answer = (reply: LateAckMessage | Refusal) => {
        clearTimeout(timer);
        this.inFlight = undefined;
        resolve(reply);
      };
      const timer = setTimeout(() => answer(NO_ANSWER), ANSWER_TIMEOUT_MS);
      this.inFlight = { id: String(message.id), answer };
      this.link.send(message);
    });
    if (this.run !== run) return 0;
    if (!("refused" in reply)) return this.settleOrRetry(entries, reply);
    this.settle(entries, (entry) => reply.refused.find(({ id }) => id === entry.id) ?? null);
    return reply.waitMs ?? 0;
  }

  private async sendPhoto(photo: QueuedPhoto, run: object): Promise<number> {
    const refusal = await this.link.sendPhoto(photo, this.clock.ages()(photo.stamp).ageMs);
    if (this.run !== run) return 0;
    this.photoFailures = refusal?.code === "unreachable" ? this.photoFailures + 1 : 0;
    if (this.photoFailures < MAX_PHOTO_FAILURES) return this.settleOrRetry([photo], refusal);
    this.photoFailures = 0;
    this.settle([photo], notUploaded);
    return 0;
  }

  private settleOrRetry(entries: GameEntry[], refusal: Refusal | null): number {
    if (refusal && isTemporary(refusal)) return retryDelayMs(refusal);
    this.settle(entries, () => refusal);
    return 0;
  }

  private settle(entries: GameEntry[], refusalOf: (entry: GameEntry) => LateRefusal | null): void {
    this.queue.remove(entries.filter(({ kind }) => kind === "fix"));
    for (const entry of entries) {
      if (entry.kind === "fix") continue;
      const earlier = this.queue.entries.peek().filter(({ stamp }) => stamp.sureMs < entry.stamp.sureMs);
      const verdict = verdictOn(entry, refusalOf(entry), earlier);
      this.queue.setVerdict(entry.id, verdict);
      this.link.onVerdict(entry, verdict);
    }
  }
}
