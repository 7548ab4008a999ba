import { type Control, type Steering, watchControls } from "../../common/practice";
import type { SimulatedGps } from "./simulatedGps";

/** Steers the simulated GPS by this page's keys, and by the messages that the enclosing console posts. */
export function steer(simulatedGps: SimulatedGps, act: () => void): void {
  let acting = false;
  const hold = (controls: Control[]) => {
    simulatedGps.hold(controls);
    if (controls.includes("act") && !acting) act();
    acting = controls.includes("act");
  };

  watchControls((controls) => {
    hold(controls);
    // The console lights up the keys that are down.
    if (parent !== window) parent.postMessage({ type: "hold", controls } satisfies Steering, location.origin);
  });
  addEventListener("message", ({ origin, source, data }: MessageEvent<Steering>) => {
    if (origin !== location.origin || source !== parent) return;
    if (data.type === "hold") hold(data.controls);
    if (data.type === "run_to") simulatedGps.runTo(data.position);
  });
}
