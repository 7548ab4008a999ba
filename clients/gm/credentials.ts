/** The host key and the GM tokens that this device has stored. */

import { signal } from "@preact/signals";
import { Drafts } from "../common/device/drafts";
import { Stored } from "../common/device/storage";

/** Past this many sessions, the oldest one's token is forgotten. The host key still opens it. */
const MAX_TOKENS = 20;

const storedKey = new Stored<string>("device", "host-key");
const tokens = new Stored<{ code: string; token: string }[]>("device", "gm-tokens");
const storedOffer = new Stored<string>("tab", "offered-key");

export const hostKey = signal(storedKey.read());
/** A key from a link or the form. It becomes `hostKey` once the server has said whose it is. */
export const offeredKey = signal(storedOffer.read());
/** GM tokens that the server has refused since this page loaded. */
const refusedTokens = signal<string[]>([]);

export function setHostKey(key: string | null): void {
  storedKey.write(key);
  hostKey.value = key;
}

export function offerKey(key: string | null): void {
  offeredKey.value = key === hostKey.peek() ? null : key;
  storedOffer.write(offeredKey.peek());
}

/** Keeps a refused key from being offered again after a reload. */
export const forgetOffer = () => storedOffer.write(null);

/** Whether another page has changed the host key since this one read it. */
export const isKeyOutdated = () => storedKey.read() !== hostKey.peek();

export function storeToken(code: string, token: string): void {
  const others = (tokens.read() ?? []).filter((entry) => entry.code !== code);
  tokens.write([...others, { code, token }].slice(-MAX_TOKENS));
}

export const sessionDrafts = (code: string) => new Drafts(`gm.${code}`);

/** Forgets a session that has ended: its token and its drafts. */
export function forgetToken(code: string): void {
  sessionDrafts(code).clear();
  tokens.write((tokens.read() ?? []).filter((entry) => entry.code !== code));
}

/** The sessions that this device has a token for, newest first. */
export function knownSessions(): string[] {
  return (tokens.read() ?? []).map(({ code }) => code).reverse();
}

/** The credential for a session: its GM token, or else the host key. */
export function tokenFor(code: string): string | null {
  const token = tokens.read()?.find((entry) => entry.code === code)?.token;
  return token && !refusedTokens.value.includes(token) ? token : hostKey.value;
}

/**
 * Makes `tokenFor` give the host key in place of a refused GM token, and returns whether there is a key to try. A host
 * who was withdrawn and let back in has a good key and dead tokens.
 */
export function fallBackToKey(refusedToken: string): boolean {
  if (!hostKey.peek() || hostKey.peek() === refusedToken) return false;
  refusedTokens.value = [...refusedTokens.peek(), refusedToken];
  return true;
}
