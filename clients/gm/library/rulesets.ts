/** HTTP calls that read, check, save and delete the rulesets in the server's library. */

import { request, requestJson } from "../../common/connection/http";
import type { Checked, RulesetCard, Source } from "../../common/wire";

const MAX_ID_LENGTH = 60;
const pathOf = (id: string) => `/api/rulesets/${encodeURIComponent(id)}`;

/** Matches no game, so a save that names it is always questioned. */
export const UNKNOWN_REVISION = "unknown";

/** A game's text as it is in the library. */
export interface SavedSource extends Source {
  revision: string;
}

/** A proxy that compresses a reply may add to its `ETag`. */
const revisionOf = ({ headers }: Response) => headers.get("ETag")?.match(/[0-9a-f]{16}/)?.[0] ?? UNKNOWN_REVISION;

export async function readRuleset(hostKey: string, id: string): Promise<SavedSource> {
  const response = await request(pathOf(id), { token: hostKey });
  return { ...((await response.json()) as Source), revision: revisionOf(response) };
}

/** Saves a game that is listed only to its host. Resolves with the new revision. */
export const saveRuleset = async (
  hostKey: string,
  id: string,
  body: Source & { replace: boolean; ifRevision?: string },
) => revisionOf(await request(pathOf(id), { token: hostKey, method: "PUT", body: { ...body, private: true } }));

export const deleteRuleset = (hostKey: string, id: string) => request(pathOf(id), { token: hostKey, method: "DELETE" });

export const checkRuleset = (hostKey: string, source: string) =>
  requestJson<Checked>("/api/check", { token: hostKey, body: { source } });

/**
 * Makes an ASCII id from a name, since an id is used as a file name. A name that is too long or not in Latin letters
 * gets a hash suffix.
 */
export function idFor(name: string): string {
  const plain = name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "");
  const words = (plain.match(/[a-z0-9]+/g) ?? []).join("_");
  const id = /^[a-z]/.test(words) ? words : `game_${words}`;
  if (words && id.length <= MAX_ID_LENGTH && !/(?![a-z])\p{L}/u.test(plain)) return id;
  const number = [...plain].reduce((sum, letter) => (sum * 31 + (letter.codePointAt(0) ?? 0)) % 999_983, 0);
  return `${id.slice(0, MAX_ID_LENGTH - 7).replace(/_$/, "")}_${number}`;
}

/** The name with the lowest number after it that no game in the library has, such as "Lake 2". */
export function freeName(name: string, cards: Pick<RulesetCard, "id" | "name">[]): string {
  for (let number = 2; ; number++) {
    const numbered = `${name} ${number}`;
    if (!cards.some((card) => card.name === numbered || card.id === idFor(numbered))) return numbered;
  }
}

/** A ruleset's text with another top-level `name`. Its comments and layout are kept. */
export function withName(source: string, name: string): string {
  const line = `name: ${JSON.stringify(name)}`;
  const [own, inherited] = [/^["']?name["']? *:.*(\n+[ \t]+[^\s#].*)*/m, /^(?=extends *:)/m];
  if (own.test(source)) return source.replace(own, () => line);
  if (inherited.test(source)) return source.replace(inherited, () => `${line}\n`);
  // A ruleset may also be one flow mapping, as JSON is.
  return source.replace(/(["']?name["']? *: *)("(?:\\.|[^"\\])*"|[^,}\n]*)/, (_, key) => key + JSON.stringify(name));
}
