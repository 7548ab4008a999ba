import type { ConnectionStatus } from "../connection/connection";
import { Badge } from "./Badge";

const WORDS = { connecting: "Connecting…", live: "Connected", reconnecting: "Reconnecting…", closed: "Disconnected" };

export function ConnectionBadge({ status }: { status: ConnectionStatus }) {
  return (
    <span class="connection-badge" role="status" data-status={status}>
      <Badge tone={status === "live" ? "accent" : "danger"}>{WORDS[status]}</Badge>
    </span>
  );
}
