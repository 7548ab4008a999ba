import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { cue } from "../../common/device/cues";
import { Stored } from "../../common/device/storage";
import { tr } from "../../common/i18n/translate";
import type { Alert, Group } from "../../common/wire";

/** Past this many, the oldest SOS is forgotten. */
const MAX_SOS_CALLS = 50;
/** A stored SOS older than this belongs to an earlier session that had the same code. */
const MAX_SOS_AGE_MS = 24 * 60 * 60_000;

type SosCall = Alert & { answered?: boolean };

/**
 * The session's alerts, as the server has them. An SOS reaches a console before it is saved, so a server that crashes can
 * lose one. This device therefore keeps a copy until the server says that it is answered.
 */
export class AlertStore {
  /** The alerts that are not yet acknowledged, oldest first. */
  readonly open = signal<Alert[]>([]);
  readonly openSos = computed(() => this.open.value.filter(({ kind }) => kind === "sos"));
  /** Each player's SOS, until a host marks them safe. Between games it holds their only known position. */
  readonly activeSos = computed<SosCall[]>(() => {
    const copies = this.copies.value;
    const helped = (this.group.value?.beingHelped ?? []).map((call) => ({ ...call, answered: true }));
    return [...copies, ...helped.filter((call) => !copies.some(({ playerId }) => playerId === call.playerId))];
  });
  /** The SOS calls that a host has acknowledged, but not yet marked safe. */
  readonly beingHelped = computed(() => this.activeSos.value.filter(({ answered }) => answered));
  private readonly copies = signal<SosCall[]>([]);
  private readonly stored: Stored<SosCall[]>;

  constructor(
    code: string,
    private readonly group: ReadonlySignal<Group | null>,
  ) {
    this.stored = new Stored("device", `calls.${code}`);
    this.copies.value = (this.stored.read() ?? []).filter(({ raisedAt }) => Date.now() - raisedAt < MAX_SOS_AGE_MS);
  }

  lastSosOf(playerId: string | null): SosCall | undefined {
    return this.activeSos.value.find((call) => call.playerId === playerId);
  }

  /** The badge text for a player with an active SOS. */
  sosLabelOf(playerId: string): string | undefined {
    const call = this.lastSosOf(playerId);
    return call && (call.answered ? tr("being helped") : tr("SOS"));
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
    this.save(this.copies.peek().filter(({ id }) => !answered.includes(id)));
    this.open.value = this.copies.peek().filter((call) => !call.answered);
  }

  /**
   * Adds or updates an alert, which the server repeats until it is acknowledged. An SOS plays no cue here, since it has
   * the siren.
   */
  raise(alert: Alert): void {
    const open = this.open.peek();
    const known = open.find(({ kind, playerId }) => kind === alert.kind && playerId === alert.playerId);
    this.open.value = known ? open.map((old) => (old === known ? alert : old)) : [...open, alert];
    if (alert.kind === "sos") this.keepCopy(alert);
    else if (!known && !alert.resolved) cue("error");
  }

  /** Drops an alert, and any copy of it. If it is an SOS that is being helped, the server lists it as that. */
  remove(alertId: string): void {
    this.open.value = this.open.peek().filter(({ id }) => id !== alertId);
    this.save(this.copies.peek().filter(({ id }) => id !== alertId));
  }

  /** For an alert that the server has lost. An SOS then shows as being helped, on this device alone. */
  acknowledgeHere(alertId: string): void {
    const call = this.copies.peek().find(({ id }) => id === alertId);
    this.remove(alertId);
    if (call) this.keepCopy({ ...call, answered: true });
  }

  private keepCopy(call: SosCall): void {
    const others = this.copies.peek().filter(({ playerId }) => playerId !== call.playerId);
    this.save([...others, call].slice(-MAX_SOS_CALLS));
  }

  private save(copies: SosCall[]): void {
    this.copies.value = copies;
    this.stored.write(copies.length > 0 ? copies : null);
  }
}
