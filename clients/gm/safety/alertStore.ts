import { computed, signal } from "@preact/signals";
import { cue } from "../../common/device/cues";
import { Stored } from "../../common/device/storage";
import type { Alert } from "../../common/wire";

/** Past this many, the oldest SOS is forgotten. */
const MAX_SOS_CALLS = 50;
/** A stored SOS older than this belongs to an earlier session that had the same code. */
const MAX_SOS_AGE_MS = 24 * 60 * 60_000;

type SosCall = Alert & { answered?: boolean };

/** The session's open alerts, and its SOS calls, which are stored on this device to survive a reload. */
export class AlertStore {
  /** The alerts that are not yet acknowledged, oldest first. */
  readonly open = signal<Alert[]>([]);
  readonly openSos = computed(() => this.open.value.filter(({ kind }) => kind === "sos"));
  /** Each player's latest SOS, until this host marks them safe. Between games it holds their only known position. */
  readonly activeSos = signal<SosCall[]>([]);
  /** The SOS calls that a host has acknowledged, but not yet marked safe. */
  readonly beingHelped = computed(() => this.activeSos.value.filter(({ answered }) => answered));
  private readonly stored: Stored<SosCall[]>;

  constructor(code: string) {
    this.stored = new Stored("device", `calls.${code}`);
    this.activeSos.value = (this.stored.read() ?? []).filter(({ raisedAt }) => Date.now() - raisedAt < MAX_SOS_AGE_MS);
  }

  lastSosOf(playerId: string | null): SosCall | undefined {
    return this.activeSos.value.find((call) => call.playerId === playerId);
  }

  /** The badge text for a player with an active SOS. */
  sosLabelOf(playerId: string): "SOS" | "being helped" | undefined {
    const call = this.lastSosOf(playerId);
    return call && (call.answered ? "being helped" : "SOS");
  }

  /** Removes this SOS. A newer one from the same player stays. */
  markSafe(call: Alert): void {
    this.save(this.activeSos.peek().filter(({ id }) => id !== call.id));
  }

  /** Deletes the stored SOS calls, so that no position stays on the device once its session has gone. */
  forget(): void {
    this.save([]);
  }

  /**
   * The server resends its open alerts after a `welcome`. An unacknowledged SOS stays open here even if the server has
   * lost it.
   */
  resetAfterWelcome(answered: string[]): void {
    this.markAnswered(answered);
    this.open.value = this.activeSos.peek().filter((call) => !call.answered);
  }

  /**
   * Adds or updates an alert, which the server repeats until it is acknowledged. An SOS plays no cue here, since it has
   * the siren.
   */
  raise(alert: Alert): void {
    const open = this.open.peek();
    const known = open.find(({ kind, playerId }) => kind === alert.kind && playerId === alert.playerId);
    this.open.value = known ? open.map((old) => (old === known ? alert : old)) : [...open, alert];
    if (alert.kind === "sos") this.remember(alert);
    else if (!known && !alert.resolved) cue("error");
  }

  acknowledged(alertId: string): void {
    this.open.value = this.open.peek().filter(({ id }) => id !== alertId);
    this.markAnswered([alertId]);
  }

  private markAnswered(ids: string[]): void {
    this.save(this.activeSos.peek().map((call) => (ids.includes(call.id) ? { ...call, answered: true } : call)));
  }

  private remember(call: Alert): void {
    const others = this.activeSos.peek().filter(({ playerId }) => playerId !== call.playerId);
    this.save([...others, call].slice(-MAX_SOS_CALLS));
  }

  private save(openSos: SosCall[]): void {
    this.activeSos.value = openSos;
    this.stored.write(openSos.length > 0 ? openSos : null);
  }
}
