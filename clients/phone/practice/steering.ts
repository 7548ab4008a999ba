import { type Control, type Steering, watchControls } from "../../common/practice";
import type { Runner } from "./simulatedGps";

/** Takes this page's keys, and those that the console around it passes in. */
export function steer(runner: Runner, act: () => void): void {
  let acting = false;
  const hold = (controls: Control[]) => {
    runner.hold(controls);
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
    if (data.type === "run_to") runner.runTo(data.position);
  });
}
