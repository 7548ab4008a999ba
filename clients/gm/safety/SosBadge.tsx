import type { ComponentChildren } from "preact";
import { Badge } from "../../common/ui/Badge";
import type { HostSession } from "../session/hostSession";

/**
 * Shows a player's SOS status in place of `children`, the row's usual badge, since two badges would crowd out the name.
 */
export function SosBadge({
  host,
  playerId,
  children,
}: {
  host: HostSession;
  playerId: string;
  children: ComponentChildren;
}) {
  const label = host.alerts.sosLabelOf(playerId);
  return label ? <Badge tone="danger">{label}</Badge> : children;
}
