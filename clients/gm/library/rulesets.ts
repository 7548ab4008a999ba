/** HTTP calls that read, check, save and delete the rulesets in the server's library. */

import { request, requestJson } from "../../common/connection/http";
import type { Checked, Source } from "../../common/wire";

const MAX_ID_LENGTH = 60;
const pathOf = (id: string) => `/api/rulesets/${encodeURIComponent(id)}`;

export const readRuleset = async (hostKey: string, id: string) =>
  (await requestJson<Source>(pathOf(id), { token: hostKey })).source;

export const saveRuleset = (hostKey: string, id: string, source: string, replace: boolean) =>
  request(pathOf(id), { token: hostKey, method: "PUT", body: { source, replace } });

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
