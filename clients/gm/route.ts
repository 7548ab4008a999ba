/** The console's route, which is held in the URL fragment so that Back and reloading work. */

import { signal } from "@preact/signals";
import { offerKey, storeToken } from "./credentials";

/** The session on screen, from `#code=CODE`. */
export const openSessionCode = signal<string | null>(null);
/** The id of the game in the editor, from `#edit=ID`. */
export const editing = signal<string | null>(null);

/** Whether the operator's page of hosts is on screen, from `#hosts`. */
export const showingHosts = signal(false);

export interface Review {
  page: "replay" | "results";
  /** A game number of the open session or, outside a session, "file" for a journal from this device. */
  game: number | "file";
}
/** The replay or results page on screen, from `replay=2` or `results=2`. */
export const openReview = signal<Review | null>(null);

export function goTo(code: string | null): void {
  history.pushState(null, "", urlFor(code));
  readRoute();
}

export function goToEditor(id: string): void {
  history.pushState(null, "", urlFor(null, id));
  readRoute();
}

export function goToHosts(): void {
  history.pushState(null, "", "#hosts");
  readRoute();
}

/** Switching between replay and results replaces the history entry, so that Back leaves both. */
export function goToReview(review: Review): void {
  history[openReview.peek() ? "replaceState" : "pushState"](null, "", urlFor(openSessionCode.peek(), null, review));
  readRoute();
}

export function leaveReview(): void {
  if (openReview.peek()) goTo(openSessionCode.peek());
}

/**
 * Updates the route from the URL. Credentials in it are stored and removed, since the URL may be on a projector or in a
 * screenshot.
 */
export function readRoute(): void {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [key, token] = [fragment.get("key"), fragment.get("token")];
  const code = fragment.get("code")?.toUpperCase() || null;
  if (key || token) offerKey(key);
  if (code && token) storeToken(code, token);
  editing.value = code ? null : fragment.get("edit");
  openReview.value = reviewIn(fragment, code);
  showingHosts.value = !code && fragment.has("hosts");
  history.replaceState(null, "", showingHosts.peek() ? "#hosts" : urlFor(code, editing.peek(), openReview.peek()));
  openSessionCode.value = code;
}

function reviewIn(fragment: URLSearchParams, code: string | null): Review | null {
  const page = (["replay", "results"] as const).find((name) => fragment.has(name));
  if (!page) return null;
  if (!code) return { page, game: "file" };
  const game = Number(fragment.get(page));
  return Number.isInteger(game) && game > 0 ? { page, game } : null;
}

function urlFor(code: string | null, edit: string | null = null, review: Review | null = null): string {
  if (edit !== null) return `#${new URLSearchParams({ edit })}`;
  const fragment = new URLSearchParams(code ? { code } : {});
  if (review) fragment.set(review.page, String(review.game));
  return code || review ? `#${fragment}` : location.pathname;
}
