/** Follows the queue's entries along the route while the server cannot, and gives the view that the screens draw. */

import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Drafts } from "../../common/device/drafts";
import { formatTime } from "../../common/format";
import { type PhoneView, rosterEntryOf, stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { LatLng, World } from "../../common/wire";
import type { DeviceClock, Stamp } from "../queue/deviceClock";
import type { Entry, Place, QueuedFix } from "../queue/entries";
import type { Queue } from "../queue/queue";
import { type GameTime, offlineView, runTimeMs } from "./offlineView";
import { afterFix, afterSaving, followsFrom, NO_PROGRESS, type OpenZone, openZones, type Progress } from "./progress";
import { isIn, zonesOf } from "./routeZones";

const TICK_MS = 1000;
const RECENT_FIXES = 2;

/** `upToSureMs` is the time of the entry that last changed it. After a reload, only later entries are applied. */
type StoredProgress = Progress & { upToSureMs: number };

interface Sources {
  serverView: ReadonlySignal<PhoneView | null>;
  /** The server has everything that this phone has done. */
  caughtUp: ReadonlySignal<boolean>;
  queue: Queue;
  clock: DeviceClock;
  toast(text: string, elapsedMs: number): void;
}

export class OfflinePlay {
  private readonly progress = signal<StoredProgress | null>(null);
  private readonly spots = signal<LatLng[]>([]);
  private readonly ticks = signal(0);
  private gameTime: GameTime | null = null;
  private recent: QueuedFix[] = [];
  private applied = new WeakSet<Stamp>();
  private drafts: Drafts | null = null;
  private draftPrefix = "";

  /** The game is running and takes late inputs, and the server's view lacks what the player is doing. */
  readonly active = computed(() => {
    const view = this.sources.serverView.value;
    if (!view?.setup.latePlay || stageOf(view) !== "running" || view.world.recall) return false;
    const own = rosterEntryOf(view, view.world.you.id);
    return !own?.finished && !own?.benched && (!this.sources.caughtUp.value || this.progress.value !== null);
  });

  readonly view = computed(() => {
    const view = this.sources.serverView.value;
    if (!view || !this.active.value) return view;
    void this.ticks.value;
    return offlineView(view, this.situation(view, this.sources.clock.stamp()));
  });

  constructor(private readonly sources: Sources) {
    effect(() => {
      if (!this.active.value) return;
      const timer = setInterval(() => this.ticks.value++, TICK_MS);
      return () => clearInterval(timer);
    });
    effect(() => {
      const { queue } = sources;
      if (!this.active.value || !queue.loaded.value) return;
      const entries = queue.waiting.value;
      untracked(() => this.applyNew(entries));
    });
  }

  /** Loads what was stored for this seat and game. Call it whenever either may have changed. */
  resume(drafts: Drafts, gameNumber: number): void {
    [this.drafts, this.draftPrefix] = [drafts, `route ${gameNumber}`];
    this.gameTime = drafts.read(`${this.draftPrefix} time`);
    this.progress.value = drafts.read(`${this.draftPrefix} progress`);
  }

  close(): void {
    [this.drafts, this.gameTime, this.recent, this.applied] = [null, null, [], new WeakSet()];
    this.progress.value = null;
    this.spots.value = [];
  }

  /** Notes the game's clock from a snapshot. If the server has everything, its view takes over again. */
  receive(world: World, previous?: World): void {
    if (!this.sources.serverView.peek()?.setup.latePlay) return;
    const rates = (previous && ratesBetween(previous, world)) ?? this.gameTime?.rates ?? {};
    this.gameTime = { stamp: this.sources.clock.stamp(), elapsedMs: world.elapsedMs, rates };
    this.drafts?.write(`${this.draftPrefix} time`, this.gameTime);
    if (!this.sources.caughtUp.peek()) return;
    this.recent = [];
    if (this.progress.peek()) this.setProgress(null);
  }

  /** Opens a zone again, since its answer did not count. */
  reopen(zoneId: string | undefined): void {
    const progress = this.progress.peek();
    if (!progress) return;
    const isOther = (id: string) => id !== zoneId;
    const photoAt = progress.photoAt === zoneId ? undefined : progress.photoAt;
    this.setProgress({
      ...progress,
      photoAt,
      done: progress.done.filter(isOther),
      skipped: progress.skipped?.filter(isOther),
    });
  }

  /**
   * Where an action is being made. The phone knows no codes, so it takes one with no zone to be that of the zone where
   * the player stands, or else of the next in order.
   */
  placeOf(verb: string | null, zoneId?: string): Partial<Place> {
    const view = this.sources.serverView.peek();
    if (!view) return {};
    const open = openZones(view, this.progress.peek() ?? NO_PROGRESS).filter(
      ({ stage }) => verb === null || stage.verb === verb || stage.skip?.verb === verb,
    );
    const isHere = (zone: OpenZone) => this.spots.peek().some((spot) => isIn(zone, spot));
    const id = zoneId ?? (open.find(isHere) ?? open.find(({ stage }) => stage.ordered))?.id;
    const ordered = open.some((zone) => zone.id === id && zone.stage.ordered);
    return { zoneId: id, title: zonesOf(view).get(id ?? "")?.name, ordered };
  }

  private situation(view: PhoneView, now: Stamp) {
    this.gameTime ??= { stamp: now, elapsedMs: view.world.elapsedMs, rates: {} };
    return { progress: this.progress.value ?? NO_PROGRESS, gameTime: this.gameTime, now, spots: this.spots.value };
  }

  /** This includes what went live just before the link was found dead, so a control passed then is not missed. */
  private applyNew(entries: Entry[]): void {
    const view = this.sources.serverView.value;
    for (const entry of entries) {
      if (entry.kind === "chat" || entry.gameNumber !== view?.setup.gameNumber || this.applied.has(entry.stamp))
        continue;
      this.applied.add(entry.stamp);
      if (entry.kind === "fix" && !this.believes(view, entry)) continue;
      const stored = this.progress.value;
      if (stored && entry.kind === "fix" && entry.stamp.sureMs <= stored.upToSureMs) continue;
      const before = stored ?? NO_PROGRESS;
      const [after, reached] =
        entry.kind === "fix"
          ? afterFix(view, before, entry.position, entry.stamp)
          : [afterSaving(view, before, entry), []];
      if (after !== before) this.setProgress({ ...after, upToSureMs: entry.stamp.sureMs });
      for (const zone of reached) this.announce(view, zone, entry.stamp);
    }
  }

  private believes(view: PhoneView, fix: QueuedFix): boolean {
    if ((fix.position.accuracyMeters ?? 0) > view.setup.gps.maxAccuracyMeters) return false;
    const isFirst = this.recent.length === 0;
    const isBelieved = isFirst || followsFrom(this.recent, fix);
    this.recent = [...this.recent, fix].slice(-RECENT_FIXES);
    if (isBelieved) this.spots.value = [...(isFirst ? [] : this.spots.value), fix.position].slice(-RECENT_FIXES);
    return isBelieved;
  }

  private announce(view: PhoneView, { name, stage }: OpenZone, at: Stamp): void {
    const timeMs = runTimeMs(view, this.situation(view, at));
    const text =
      stage.clock === "start"
        ? tr("Reached {zone}. Your clock begins as you leave it.", { zone: name })
        : timeMs === null
          ? tr("Reached {zone}.", { zone: name })
          : tr("Reached {zone} at {runTime}.", { zone: name, runTime: formatTime(timeMs) });
    this.sources.toast(text, this.view.value?.world.elapsedMs ?? 0);
  }

  private setProgress(progress: StoredProgress | null): void {
    this.progress.value = progress;
    this.drafts?.write(`${this.draftPrefix} progress`, progress);
  }
}

/** Which of the HUD's times kept pace with the game's clock between two snapshots. Null if that stood still. */
function ratesBetween(before: World, after: World): GameTime["rates"] | null {
  const passedMs = after.elapsedMs - before.elapsedMs;
  if (passedMs <= 0) return null;
  const rates: GameTime["rates"] = {};
  for (const { label, value, format } of after.you.hud) {
    const was = before.you.hud.find((line) => line.label === label)?.value;
    if (format === "time" && typeof value === "number" && typeof was === "number" && Math.abs(value - was) === passedMs)
      rates[label] = Math.sign(value - was);
  }
  return rates;
}
