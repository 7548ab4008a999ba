import { mdiAlert, mdiAlertCircle, mdiCheckCircle, mdiInformation } from "@mdi/js";
import type { ComponentChildren } from "preact";
import type { Tone } from "./Badge";
import { Icon } from "./Icon";
import "./indicators.css";

const ICONS = { plain: mdiInformation, accent: mdiCheckCircle, warning: mdiAlert, danger: mdiAlertCircle };

interface Props {
  tone?: Tone;
  icon?: string;
  children: ComponentChildren;
}

/** An inline message, shown for as long as it applies. For a passing message, use a toast. */
export function Notice({ tone = "plain", icon = ICONS[tone], children }: Props) {
  return (
    <div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon path={icon} />
      <div class="grow">{children}</div>
    </div>
  );
}
