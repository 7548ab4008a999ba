import type { ComponentChildren } from "preact";
import { tr } from "../i18n/translate";
import type { Hold, World } from "../wire";
import "./holds.css";

const TICK_MS = 1000;

interface Props {
  hold: Hold;
  world: Pick<World, "elapsedMs" | "paused">;
  title: string;
  /** A button beside the bar. */
  children?: ComponentChildren;
}

/** How far a hold has got. The bar glides to where it will be at the next tick, so it is full as the hold ends. */
export function HoldProgress({ hold: { sinceMs, untilMs }, world: { elapsedMs, paused }, title, children }: Props) {
  const percentAt = (ms: number) => Math.round(Math.min(100, (100 * (ms - sinceMs)) / (untilMs - sinceMs)));
  const seconds = Math.max(0, Math.ceil((untilMs - elapsedMs) / 1000));
  return (
    <div class="hold">
      <strong>{title}</strong>
      <span class="hold-seconds" aria-hidden="true">
        {tr("{seconds} s", { seconds })}
      </span>
      <div
        class="hold-bar"
        role="progressbar"
        aria-label={title}
        aria-valuenow={percentAt(elapsedMs)}
        aria-valuetext={tr("{seconds} s left", { seconds })}
      >
        <div style={{ width: `${percentAt(paused ? elapsedMs : elapsedMs + TICK_MS)}%` }} />
      </div>
      {children}
    </div>
  );
}
