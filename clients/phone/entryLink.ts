/** Reads the URL that opened this page: a session code, an invite, a link's token or a scanned code. */

import { effect } from "@preact/signals";
import { scanned } from "./actions/useScannedCode";
import { scannedPlayer } from "./playerCodes/useScannedPlayer";
import type { Credentials } from "./session/credentials";
import type { PhoneSession } from "./session/phoneSession";

export interface Invitation {
  code: string;
  invite?: string;
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

export function readInvitation(): Invitation {
  const code = /^\/j\/([a-z]+)/i.exec(location.pathname)?.[1]?.toUpperCase() ?? "";
  return { code, invite: fragment().get("invite") ?? undefined };
}

/** Joins with the token of a handover link or a personal link, or else with the stored credentials, and notes a scanned code. */
export function joinFromLink(phone: PhoneSession, readStored: () => Credentials | null): void {
  const follow = () => {
    const { code } = readInvitation();
    const [token, credentials] = [fragment().get("token"), readStored()];
    // A personal link may be a bookmark. Using it again would sign this browser out, and lose its unsent actions.
    if (token && credentials?.code === code && credentials.linkToken === token) phone.join(credentials, token);
    else if (token && code) phone.join({ code, token });
    // A link to another session takes priority over the credentials stored for the last one.
    else if (credentials && !phone.connection.peek() && (!code || code === credentials.code)) phone.join(credentials);

    const scan = fragment().get("scan");
    if (scan) scanned.value = scan;
    const player = fragment().get("player");
    if (player && /^\w{4}-\w{4}$/.test(player)) scannedPlayer.value = player;
    if (scan || player) dropFragment();
  };
  follow();
  addEventListener("hashchange", follow);
  // Remove the token from the URL only once the server has answered, or a reload would lose it.
  effect(() => {
    if ((phone.view.value || phone.exitReason.value) && fragment().has("token")) dropFragment();
  });
}

function dropFragment(): void {
  history.replaceState(null, "", location.pathname);
}
