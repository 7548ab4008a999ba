// compat-ignore api.DeviceOrientationEvent api.ScreenOrientation: without them the arrow points as the map does

import { computed, signal } from "@preact/signals";
import { preference } from "../../common/device/storage";

/** The sensor reports sixty times a second. A smaller turn than this is not worth drawing. */
const MIN_TURN_DEGREES = 4;

export const compassOn = preference("compass", true);
const reading = signal<number | null>(null);

/** Which way the top of the screen points, clockwise from north; or null without a compass. */
export const compassHeading = computed(() => (compassOn.value ? reading.value : null));

function read(event: DeviceOrientationEvent & { webkitCompassHeading?: number }): void {
  const heading = event.webkitCompassHeading ?? (event.absolute && event.alpha !== null ? 360 - event.alpha : null);
  if (heading === null || heading < 0) return;
  const degrees = (heading + (screen.orientation?.angle ?? 0)) % 360;
  const last = reading.peek();
  if (last === null || Math.abs(((degrees - last + 540) % 360) - 180) >= MIN_TURN_DEGREES) reading.value = degrees;
}

addEventListener("deviceorientationabsolute", read);
addEventListener("deviceorientation", read);

/** Asks for compass permission. Call it from a tap handler, which an iPhone requires. */
export function askForCompass(): void {
  compassOn.value = true;
  const sensor = window.DeviceOrientationEvent as { requestPermission?: () => Promise<unknown> } | undefined;
  sensor?.requestPermission?.().catch(() => {});
}
