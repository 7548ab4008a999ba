import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { GmView } from "../../common/game/view";
import { hasArrived } from "./arrivals";

interface Roll {
  /** A key for the meeting place. When it changes, arrivals by GPS are reset. */
  place: string;
  byGps: string[];
  /** The host's manual ticks, which override GPS. */
  byHand: Record<string, boolean>;
}

/** Tracks who is back during a recall. It is stored on this device, so that a reload does not lose count. */
export class RollCall {
  private readonly stored: Stored<Roll>;
  private readonly roll = signal<Roll | null>(null);
  /** Whether this console has stayed connected since it last saw this recall. */
  private watchedContinuously = false;

  constructor(code: string) {
    this.stored = new Stored("device", `roll.${code}`);
    this.roll.value = this.stored.read();
  }

  isBack(playerId: string): boolean {
    const roll = this.roll.value;
    return roll?.byHand[playerId] ?? roll?.byGps.includes(playerId) ?? false;
  }

  tick(playerId: string, back: boolean): void {
    const roll = this.roll.peek();
    if (roll) this.save({ ...roll, byHand: { ...roll.byHand, [playerId]: back } });
  }

  /** While the console was disconnected, one recall may have ended and another begun. */
  markReconnected(): void {
    this.watchedContinuously = false;
  }

  observe({ setup, world: { recall, players } }: GmView): void {
    const last = this.roll.peek();
    if (!recall) {
      if (last) this.save(null);
      return;
    }
    const place = `${setup.gameNumber} ${recall.position.lat} ${recall.position.lng}`;
    const byHand = last && this.watchedContinuously ? last.byHand : {};
    const roll = last?.place === place ? last : { place, byGps: [], byHand };
    this.watchedContinuously = true;
    const byGps = players
      .filter(({ id, lastFix }) => hasArrived(roll.byGps.includes(id), lastFix, recall.position, setup.gps))
      .map(({ id }) => id);
    if (roll !== last || byGps.join() !== roll.byGps.join()) this.save({ ...roll, byGps });
  }

  private save(roll: Roll | null): void {
    this.roll.value = roll;
    this.stored.write(roll);
  }
}
