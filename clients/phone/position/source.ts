import type { ReadonlySignal } from "@preact/signals";
import type { LocationProblem } from "../../common/device/geolocation";
import type { Fix } from "../../common/wire";

/** Where this phone thinks it is: by its GPS, or by practice steering. */
export interface PositionSource {
  /** Null while there is no current fix. Each new fix is a new object, even at the same place. */
  readonly fix: ReadonlySignal<Fix | null>;
  readonly problem: ReadonlySignal<LocationProblem | null>;
  /** The browser has given neither a position nor an error for a long time. */
  readonly silent: ReadonlySignal<boolean>;
  /** It has failed or fallen silent, and has given no fix since. Restarting it does not clear this. */
  readonly stopped: ReadonlySignal<boolean>;
  readonly sendEveryMs: number;
  /** Starts the source, or restarts it if it is running. */
  start(): void;
  stop(): void;
}
