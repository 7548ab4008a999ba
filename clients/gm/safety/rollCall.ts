import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { GmView } from "../../common/game/view";
import { hasArrived } from "./arrivals";

interface Roll {
  /** The meeting place. At a new one, phones must arrive afresh. */
  place: string;
  byGps: string[];
  /** The GM's own eyes outrank any phone. */
  byHand: Record<string, boolean>;
}

/** The ticks of a recall. They are kept on this device, so that a reload does not lose count. */
export class RollCall {
  private readonly stored: Stored<Roll>;
  private readonly roll = signal<Roll | null>(null);
  /** Whether this console has watched without a break since it last saw the roll's recall. */
  private unbroken = false;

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
    if (roll) this.keep({ ...roll, byHand: { ...roll.byHand, [playerId]: back } });
  }

  /** While the console was away, one recall may have ended and another begun. */
  noteGap(): void {
    this.unbroken = false;
  }

  observe({ setup, world: { recall, players } }: GmView): void {
    const last = this.roll.peek();
    if (!recall) {
      if (last) this.keep(null);
      return;
    }
    const place = `${setup.gameNumber} ${recall.position.lat} ${recall.position.lng}`;
    const byHand = last && this.unbroken ? last.byHand : {};
    const roll = last?.place === place ? last : { place, byGps: [], byHand };
    this.unbroken = true;
    const byGps = players
      .filter(({ id, lastFix }) => hasArrived(roll.byGps.includes(id), lastFix, recall.position, setup.gps))
      .map(({ id }) => id);
    if (roll !== last || byGps.join() !== roll.byGps.join()) this.keep({ ...roll, byGps });
  }

  private keep(roll: Roll | null): void {
    this.roll.value = roll;
    this.stored.write(roll);
  }
}
