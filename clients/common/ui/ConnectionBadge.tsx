import { type ConnectionStatus, loadingProgress } from "../connection/connection";
import { formatPercent } from "../format";
import { tr } from "../i18n/translate";
import { Badge } from "./Badge";

const WORDS = {
  connecting: () => tr("Connecting…"),
  live: () => tr("Connected"),
  reconnecting: () => tr("Reconnecting…"),
  closed: () => tr("Disconnected"),
};

export function ConnectionBadge({ status }: { status: ConnectionStatus }) {
  const share = loadingProgress.value;
  return (
    <span class="connection-badge" role="status" data-status={status}>
      <Badge tone={status === "live" ? "accent" : "danger"}>
        {share === null ? WORDS[status]() : tr("Loading {percent}", { percent: formatPercent(share) })}
      </Badge>
    </span>
  );
}
