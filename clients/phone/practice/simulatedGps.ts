import { signal } from "@preact/signals";
import { Stored } from "../../common/device/storage";
import type { Fix } from "../../common/messages";
import type { Control } from "../../common/practice";
import type { LatLng } from "../../common/world";
import type { PositionSource } from "../position/source";
import { stride } from "./movement";

export const STEP_MS = 100;
/** A busy or hidden page misses steps, and must not make them up in one leap. */
const LONGEST_STEP_MS = 500;

/** A make-believe GPS, steered by keys or sent to a spot. */
export class Runner implements PositionSource {
  readonly fix;
  readonly problem = signal(null);
  readonly silent = signal(false);
  readonly sendEveryMs = 500;
  readonly destination = signal<LatLng | null>(null);
  private held: Control[] = [];
  private steppedAt = 0;
  private timer?: ReturnType<typeof setInterval>;
  private readonly reached: Stored<Fix>;

  /** After a reload the runner of that `name` carries on from where it had got to. */
  constructor(name: string, start: LatLng) {
    this.reached = new Stored("tab", `runner.${name}.${start.lat},${start.lng}`);
    this.fix = signal<Fix>(this.reached.read() ?? { ...start, accuracyMeters: 1 });
  }

  start(): void {
    this.stop();
    this.steppedAt = performance.now();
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
    const seconds = Math.min(now - this.steppedAt, LONGEST_STEP_MS) / 1000;
    this.steppedAt = now;
    const from = this.fix.peek();
    const to = stride(from, this.held, this.destination.peek(), seconds);
    if (to === from) return;
    if (to === this.destination.peek()) this.destination.value = null;
    this.fix.value = { ...from, lat: to.lat, lng: to.lng };
    this.reached.write(this.fix.peek());
  }
}
