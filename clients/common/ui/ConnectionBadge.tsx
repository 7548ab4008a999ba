import { type ConnectionStatus, loadingProgress } from "../connection/connection";
import { Badge } from "./Badge";

const WORDS = { connecting: "Connecting…", live: "Connected", reconnecting: "Reconnecting…", closed: "Disconnected" };

export function ConnectionBadge({ status }: { status: ConnectionStatus }) {
  const share = loadingProgress.value;
  return (
    <span class="connection-badge" role="status" data-status={status}>
      <Badge tone={status === "live" ? "accent" : "danger"}>
        {share === null ? WORDS[status] : `Loading ${Math.floor(share * 100)}%`}
      </Badge>
    </span>
  );
}
