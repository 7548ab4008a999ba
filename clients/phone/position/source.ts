import type { ReadonlySignal } from "@preact/signals";
import type { LocationProblem } from "../../common/device/geolocation";
import type { Fix } from "../../common/messages";

/** Where this phone thinks it is: by its GPS, or by practice steering. */
export interface PositionSource {
  /** Null while there is none to be trusted. */
  readonly fix: ReadonlySignal<Fix | null>;
  readonly problem: ReadonlySignal<LocationProblem | null>;
  /** The browser has been asked, and for a long while has said nothing at all. */
  readonly silent: ReadonlySignal<boolean>;
  readonly sendEveryMs: number;
  /** Starts afresh if it has started already. */
  start(): void;
  stop(): void;
}
