/** What the host has typed in a correction's dialog. It is there again when the same correction is reopened. */

import type { DraftField } from "../../common/device/drafts";
import type { HostSession } from "../session/hostSession";

/** How the names of the open correction's drafts begin. A tap on the map is left out, since no two are the same. */
export function correctionDraftPrefix(host: HostSession): string {
  const subject = JSON.stringify(host.pendingCorrection.request.peek(), (key, value) =>
    ["position", "params", "turn", "line"].includes(key) ? undefined : value,
  );
  return `correction ${host.view.peek()?.setup.gameNumber} ${subject} `;
}

export function correctionDraft<T>(host: HostSession, field: string, initial: T): DraftField<T> {
  return host.drafts.field(correctionDraftPrefix(host) + field, initial);
}
