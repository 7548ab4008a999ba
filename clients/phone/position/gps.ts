/**
 * The browser's geolocation. A watch that goes quiet may mean a still phone or a stopped GPS, and neither raises an
 * error, so it is asked again: a still phone answers.
 */

import { batch, signal } from "@preact/signals";
import { checkGeolocationSupport, type LocationProblem, locationProblemOf } from "../../common/device/geolocation";
import type { Fix } from "../../common/wire";
import type { PositionSource } from "./source";

// Each of these three is counted from the last fix.
export const ASK_AFTER_MS = 2500;
/** Some browsers do not answer a request while a watch is open on a still phone, but do answer a new watch. */
export const RESTART_AFTER_MS = 4000;
/** Also how long the first fix may take. A browser inside another app may never call back, not even to refuse. */
export const SILENT_AFTER_MS = 15_000;
/** A restart may begin the search for satellites again, so each is given this long. */
export const RETRY_EVERY_MS = 10_000;

const PERMISSION_POLL_MS = 1000;

const FRESH = { enableHighAccuracy: true, maximumAge: 0 };
/** A request must be over before the restart, or it would keep the browser's old subscription open. */
const ASK_TIMEOUT_MS = 1200;

export class Gps implements PositionSource {
  readonly fix = signal<Fix | null>(null);
  readonly problem = signal<LocationProblem | null>(null);
  readonly silent = signal(false);
  readonly stopped = signal(false);
  readonly sendEveryMs = 2000;
  private watch: number | null = null;
  private timers: ReturnType<typeof setTimeout>[] = [];
  /** Until then, asking again could bring up the browser's permission prompt again and again. */
  private wasAllowed = false;
  private wasBlockedByBrowser = true;

  start(): void {
    this.problem.value = checkGeolocationSupport();
    if (this.problem.peek()) {
      this.stopped.value = true;
      return;
    }
    document.addEventListener("visibilitychange", this.begin);
    this.begin();
  }

  stop(): void {
    document.removeEventListener("visibilitychange", this.begin);
    this.end();
    this.stopped.value = false;
  }

  /** Starts afresh. A hidden page gets no positions, so the fix from before it was hidden is dropped. */
  private readonly begin = (): void => {
    this.end();
    if (document.hidden) return;
    this.after(SILENT_AFTER_MS, this.giveUp);
    this.after(RETRY_EVERY_MS, this.retry);
    this.openWatch();
  };

  private end(): void {
    this.closeWatch();
    this.clearTimers();
    this.silent.value = false;
    this.fix.value = null;
  }

  private readonly receive = ({ coords }: GeolocationPosition): void => {
    // A request cannot be cancelled, so its answer may come after the end.
    if (this.watch === null) return;
    this.wasAllowed = true;
    this.clearTimers();
    this.after(ASK_AFTER_MS, this.ask);
    this.after(RESTART_AFTER_MS, this.retry);
    this.after(SILENT_AFTER_MS, this.giveUp);
    batch(() => {
      this.problem.value = null;
      this.silent.value = this.stopped.value = false;
      this.fix.value = {
        lat: coords.latitude,
        lng: coords.longitude,
        accuracyMeters: coords.accuracy,
        // A still phone's heading is NaN on some browsers and null on others.
        headingDegrees: Number.isFinite(coords.heading) ? (coords.heading as number) : undefined,
      };
    });
  };

  private readonly fail = (error: GeolocationPositionError): void => {
    const problem = locationProblemOf(error);
    if (problem === "unavailable") this.wasAllowed = true;
    else this.after(PERMISSION_POLL_MS, this.beginIfAllowed);
    // Phones report this for a moment under a tree. If it lasts, the silence is noticed.
    if (problem === "unavailable" && this.fix.peek()) return;
    batch(() => {
      this.fix.value = null;
      this.problem.value = problem;
      this.stopped.value = true;
    });
  };

  /** It polls, because Safari does not fire a permission's `change` event. */
  private readonly beginIfAllowed = async (): Promise<void> => {
    // compat-ignore api.Navigator.permissions api.Permissions api.PermissionStatus: without it there is "Try again"
    const permission = await navigator.permissions?.query({ name: "geolocation" }).catch(() => null);
    if (this.watch === null || this.problem.peek() !== "refused") return;
    // A phone's own settings can block a page that the browser has allowed, so only a change counts.
    if (permission?.state === "granted" && this.wasBlockedByBrowser) this.openWatch();
    else this.after(PERMISSION_POLL_MS, this.beginIfAllowed);
    this.wasBlockedByBrowser = permission?.state !== "granted";
  };

  private readonly ask = (): void => {
    navigator.geolocation.getCurrentPosition(this.receive, null, { ...FRESH, timeout: ASK_TIMEOUT_MS });
  };

  private readonly retry = (): void => {
    this.after(RETRY_EVERY_MS, this.retry);
    if (this.wasAllowed) this.openWatch();
  };

  private readonly giveUp = (): void => {
    batch(() => {
      this.fix.value = null;
      this.silent.value = this.stopped.value = true;
    });
  };

  private openWatch(): void {
    this.closeWatch();
    this.watch = navigator.geolocation.watchPosition(this.receive, this.fail, FRESH);
  }

  private closeWatch(): void {
    if (this.watch !== null) navigator.geolocation.clearWatch(this.watch);
    this.watch = null;
  }

  private after(delayMs: number, action: () => void): void {
    const timer = setTimeout(() => {
      this.timers = this.timers.filter((other) => other !== timer);
      action();
    }, delayMs);
    this.timers.push(timer);
  }

  private clearTimers(): void {
    for (const timer of this.timers.splice(0)) clearTimeout(timer);
  }
}
