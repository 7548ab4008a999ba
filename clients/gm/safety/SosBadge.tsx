import type { ComponentChildren } from "preact";
import { Badge } from "../../common/ui/Badge";
import type { Gm } from "../session/hostSession";

/** Marks someone who has called for help, in place of the row's usual badge: two would crowd out the name. */
export function Need({ gm, playerId, children }: { gm: Gm; playerId: string; children: ComponentChildren }) {
  const need = gm.alerts.needOf(playerId);
  return need ? <Badge tone="danger">{need}</Badge> : children;
}
