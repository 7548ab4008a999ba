import { signal } from "@preact/signals";
import { checkGeolocationSupport, type LocationProblem, locationProblemOf } from "../../common/device/geolocation";
import type { Fix } from "../../common/wire";
import type { PositionSource } from "./source";

/** A browser inside another app may never call back, not even to refuse. */
const SILENT_AFTER_MS = 15_000;

export class Gps implements PositionSource {
  readonly fix = signal<Fix | null>(null);
  readonly problem = signal<LocationProblem | null>(null);
  readonly silent = signal(false);
  readonly sendEveryMs = 2000;
  private watch: number | null = null;
  private timeout?: ReturnType<typeof setTimeout>;

  start(): void {
    this.problem.value = checkGeolocationSupport();
    if (this.problem.peek()) return;
    document.addEventListener("visibilitychange", this.rewatch);
    this.rewatch();
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.rewatch);
    this.unwatch();
  }

  /**
   * Restarts the watch and drops the last fix. A hidden page gets no positions, so the fix from before it was hidden is
   * stale.
   */
  private readonly rewatch = (): void => {
    this.unwatch();
    if (document.hidden) return;
    this.timeout = setTimeout(() => {
      this.silent.value = !this.fix.peek();
    }, SILENT_AFTER_MS);
    this.watch = navigator.geolocation.watchPosition(
      ({ coords }) => {
        this.problem.value = null;
        this.silent.value = false;
        this.fix.value = {
          lat: coords.latitude,
          lng: coords.longitude,
          accuracyMeters: coords.accuracy,
          // A still phone's heading is NaN on some browsers and null on others.
          headingDegrees: Number.isFinite(coords.heading) ? (coords.heading as number) : undefined,
        };
      },
      (error) => {
        this.fix.value = null;
        this.problem.value = locationProblemOf(error);
      },
      { enableHighAccuracy: true, maximumAge: 0 },
    );
  };

  private unwatch(): void {
    if (this.watch !== null) navigator.geolocation.clearWatch(this.watch);
    clearTimeout(this.timeout);
    this.silent.value = false;
    this.watch = null;
    this.fix.value = null;
  }
}
