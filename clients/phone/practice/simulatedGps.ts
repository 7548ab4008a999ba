import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Control } from "../../common/practice";
import type { Fix, LatLng } from "../../common/wire";
import type { PositionSource } from "../position/source";
import { nextPosition } from "./movement";

export const STEP_MS = 100;
/** Caps one step, so that a page that was busy or hidden does not make up the lost time in one jump. */
const MAX_STEP_MS = 500;
const STILL_FIX_EVERY_MS = 2000;

/** A simulated GPS for a practice phone, steered by keys or sent to a point. */
export class SimulatedGps implements PositionSource {
  readonly fix;
  readonly problem = signal(null);
  readonly silent = signal(false);
  readonly stopped = signal(false);
  readonly sendEveryMs = 500;
  readonly destination = signal<LatLng | null>(null);
  private held: Control[] = [];
  private steppedAt = 0;
  private fixedAt = 0;
  private timer?: ReturnType<typeof setInterval>;
  private readonly reached: Stored<Fix>;

  /** The position is stored under `name`, so that it survives a reload. */
  constructor(name: string, start: LatLng) {
    this.reached = new Stored("tab", `runner.${name}.${start.lat},${start.lng}`);
    this.fix = signal<Fix>(this.reached.read() ?? { ...start, accuracyMeters: 1 });
  }

  start(): void {
    this.stop();
    this.steppedAt = this.fixedAt = performance.now();
    this.fix.value = { ...this.fix.peek() };
    this.timer = setInterval(() => this.step(), STEP_MS);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  hold(controls: Control[]): void {
    this.step();
    this.held = controls;
    if (controls.some((control) => control !== "act")) this.destination.value = null;
  }

  runTo(position: LatLng): void {
    this.destination.value = position;
  }

  private step(): void {
    const now = performance.now();
    const seconds = Math.min(now - this.steppedAt, MAX_STEP_MS) / 1000;
    this.steppedAt = now;
    const from = this.fix.peek();
    const to = nextPosition(from, this.held, this.destination.peek(), seconds);
    if (to === from && now - this.fixedAt < STILL_FIX_EVERY_MS) return;
    this.fixedAt = now;
    if (to === this.destination.peek()) this.destination.value = null;
    this.fix.value = { ...from, lat: to.lat, lng: to.lng };
    this.reached.write(this.fix.peek());
  }
}
