import { computed, signal } from "@preact/signals";
import { cue } from "../../common/device/cues";
import { Stored } from "../../common/device/storage";
import type { Alert } from "../../common/messages";

/** Past this many, the oldest call is forgotten. */
const MOST_CALLS = 50;
/** An older call belongs to another session that had the same code. */
const KEPT_MS = 24 * 60 * 60_000;

type Call = Alert & { answered?: boolean };

export class AlertBoard {
  /** Those not yet acknowledged, oldest first. */
  readonly open = signal<Alert[]>([]);
  readonly calls = computed(() => this.open.value.filter(({ kind }) => kind === "sos"));
  /** Each person's latest call, until this GM says that they are safe. Between games it has their only position. */
  readonly inNeed = signal<Call[]>([]);
  /** The calls that a host has acknowledged, and is on the way to. */
  readonly beingHelped = computed(() => this.inNeed.value.filter(({ answered }) => answered));
  private readonly stored: Stored<Call[]>;

  constructor(code: string) {
    this.stored = new Stored("device", `calls.${code}`);
    this.inNeed.value = (this.stored.read() ?? []).filter(({ raisedAt }) => Date.now() - raisedAt < KEPT_MS);
  }

  lastCallOf(playerId: string | null): Call | undefined {
    return this.inNeed.value.find((call) => call.playerId === playerId);
  }

  /** The words that mark someone who has called for help. */
  needOf(playerId: string): "SOS" | "being helped" | undefined {
    const call = this.lastCallOf(playerId);
    return call && (call.answered ? "being helped" : "SOS");
  }

  /** A newer call from the same person stays. */
  markSafe(call: Alert): void {
    this.keep(this.inNeed.peek().filter(({ id }) => id !== call.id));
  }

  /** No position stays on the device once its session has gone. */
  forget(): void {
    this.keep([]);
  }

  /** After a `welcome`. The server sends its open alerts again, but a call that it has lost must stay open too. */
  startOver(answered: string[]): void {
    this.markAnswered(answered);
    this.open.value = this.inNeed.peek().filter((call) => !call.answered);
  }

  /** The server repeats an alert until it is acknowledged. An SOS has a siren of its own. */
  raise(alert: Alert): void {
    const open = this.open.peek();
    const known = open.find(({ kind, playerId }) => kind === alert.kind && playerId === alert.playerId);
    this.open.value = known ? open.map((old) => (old === known ? alert : old)) : [...open, alert];
    if (alert.kind === "sos") this.remember(alert);
    else if (!known && !alert.resolved) cue("problem");
  }

  acknowledged(alertId: string): void {
    this.open.value = this.open.peek().filter(({ id }) => id !== alertId);
    this.markAnswered([alertId]);
  }

  private markAnswered(ids: string[]): void {
    this.keep(this.inNeed.peek().map((call) => (ids.includes(call.id) ? { ...call, answered: true } : call)));
  }

  private remember(call: Alert): void {
    const others = this.inNeed.peek().filter(({ playerId }) => playerId !== call.playerId);
    this.keep([...others, call].slice(-MOST_CALLS));
  }

  private keep(calls: Call[]): void {
    this.inNeed.value = calls;
    this.stored.write(calls.length > 0 ? calls : null);
  }
}
