import { errorMessage, request } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import type { HostSession } from "../session/hostSession";

/**
 * Opens a printable sheet in a new tab, and resolves with why that failed, or null. It is fetched here because it needs
 * a token, which a link cannot send.
 */
export async function openPrintSheet(
  host: HostSession,
  sheet: "codes" | "cards" | "answers" | "players",
): Promise<string | null> {
  // Browsers allow a new tab only straight after a press, and not once the sheet has arrived.
  const tab = open();
  if (!tab) return tr("Allow pop-ups for this page, then try again.");
  try {
    const page = await request(`/api/sessions/${host.code}/print?sheet=${sheet}`, { token: host.token, slow: true });
    tab.location.replace(URL.createObjectURL(await page.blob()));
    return null;
  } catch (failure) {
    tab.close();
    return errorMessage(failure);
  }
}
