/** What the link that opened this page asks for. */

import { effect } from "@preact/signals";
import { scanned } from "./actions/useScannedCode";
import type { Seat } from "./session/credentials";
import type { Phone } from "./session/phoneSession";

export interface Invitation {
  code: string;
  invite?: string;
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

export function readInvitation(): Invitation {
  const code = /^\/j\/([a-z]+)/i.exec(location.pathname)?.[1]?.toUpperCase() ?? "";
  return { code, invite: fragment().get("invite") ?? undefined };
}

/** Takes up the seat that the link hands over, or else the one that was kept, and notes a scanned checkpoint. */
export function arrive(phone: Phone, kept: () => Seat | null): void {
  const follow = () => {
    const { code } = readInvitation();
    const [token, seat] = [fragment().get("token"), kept()];
    if (token && code) phone.join({ code, token });
    // A link to another game wins over the seat in the last one.
    else if (seat && !phone.link.peek() && (!code || code === seat.code)) phone.join(seat);

    const scan = fragment().get("scan");
    if (scan) scanned.value = scan;
    if (scan) dropFragment();
  };
  follow();
  addEventListener("hashchange", follow);
  // Not before the server has answered, since a reload would lose the token.
  effect(() => {
    if ((phone.view.value || phone.exit.value) && fragment().has("token")) dropFragment();
  });
}

function dropFragment(): void {
  history.replaceState(null, "", location.pathname);
}
