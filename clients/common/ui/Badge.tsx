import type { ComponentChildren } from "preact";
import "./indicators.css";

export type Tone = "plain" | "accent" | "warning" | "danger";

/** A word or two of status beside a name. */
export function Badge({ tone = "plain", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}
