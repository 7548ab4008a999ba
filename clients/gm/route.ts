/** The console's credentials, and which session its address names. */

import { signal } from "@preact/signals";
import { Stored } from "../common/device/storage";

/** Past this many sessions, the oldest one's token is forgotten. The host key still opens it. */
const MOST_TOKENS = 20;

const storedKey = new Stored<string>("device", "host-key");
const tokens = new Stored<{ code: string; token: string }[]>("device", "gm-tokens");

export const hostKey = signal(storedKey.read());
/** The session on screen. The address holds it as `#code=CODE`, so Back and reloading work. */
export const openCode = signal<string | null>(null);
/** The game in the editor, which the address holds as `#edit=ID`. */
export const editing = signal<string | null>(null);

export interface Review {
  page: "replay" | "results";
  /** One of the open session's, or outside a session a journal from this device. */
  game: number | "file";
}
/** The game being looked back on, which the address holds as `replay=2` or `results=2`. */
export const reviewing = signal<Review | null>(null);

export function setHostKey(key: string | null): void {
  storedKey.write(key);
  hostKey.value = key;
}

export function keepToken(code: string, token: string): void {
  const others = (tokens.read() ?? []).filter((entry) => entry.code !== code);
  tokens.write([...others, { code, token }].slice(-MOST_TOKENS));
}

export function forgetToken(code: string): void {
  tokens.write((tokens.read() ?? []).filter((entry) => entry.code !== code));
}

export function tokenFor(code: string): string | null {
  return tokens.read()?.find((entry) => entry.code === code)?.token ?? hostKey.value;
}

export function goTo(code: string | null): void {
  history.pushState(null, "", addressOf(code));
  readAddress();
}

export function goToEditor(id: string): void {
  history.pushState(null, "", addressOf(null, id));
  readAddress();
}

/** Going between a game's two pages adds nothing to the history, so Back leaves them both. */
export function goToReview(review: Review): void {
  history[reviewing.peek() ? "replaceState" : "pushState"](null, "", addressOf(openCode.peek(), null, review));
  readAddress();
}

export function leaveReview(): void {
  if (reviewing.peek()) goTo(openCode.peek());
}

/** Takes the secrets out of the address, which may well be on a projector or in a screenshot. */
export function readAddress(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [key, token] = [fragment.get("key"), fragment.get("token")];
  const code = fragment.get("code")?.toUpperCase() || null;
  if (key) setHostKey(key);
  if (code && token) keepToken(code, token);
  editing.value = code ? null : fragment.get("edit");
  reviewing.value = reviewIn(fragment, code);
  history.replaceState(null, "", addressOf(code, editing.peek(), reviewing.peek()));
  openCode.value = code;
}

function reviewIn(fragment: URLSearchParams, code: string | null): Review | null {
  const page = (["replay", "results"] as const).find((name) => fragment.has(name));
  if (!page) return null;
  if (!code) return { page, game: "file" };
  const game = Number(fragment.get(page));
  return Number.isInteger(game) && game > 0 ? { page, game } : null;
}

function addressOf(code: string | null, edit: string | null = null, review: Review | null = null): string {
  if (edit !== null) return `#${new URLSearchParams({ edit })}`;
  const fragment = new URLSearchParams(code ? { code } : {});
  if (review) fragment.set(review.page, String(review.game));
  return code || review ? `#${fragment}` : location.pathname;
}
