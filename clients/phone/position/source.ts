import type { ReadonlySignal } from "@preact/signals";
import type { LocationProblem } from "../../common/device/geolocation";
import type { Fix } from "../../common/wire";

/** Where this phone thinks it is: by its GPS, or by practice steering. */
export interface PositionSource {
  /** Null while there is no current fix. */
  readonly fix: ReadonlySignal<Fix | null>;
  readonly problem: ReadonlySignal<LocationProblem | null>;
  /** The browser has given neither a position nor an error for a long time. */
  readonly silent: ReadonlySignal<boolean>;
  readonly sendEveryMs: number;
  /** Starts the source, or restarts it if it is running. */
  start(): void;
  stop(): void;
}
