import type { You } from "../../common/wire";

/** The key of a code in a link's fragment: `scan` for a checkpoint's, and `player` for a player's. */
export type CodeKey = "scan" | "player";

/** The code in a QR code's text, which is a link with that key or the bare code. Null for any other link. */
export function codeIn(text: string, key: CodeKey = "scan"): string | null {
  if (!/^[a-z]+:\/\//i.test(text)) return text.trim() || null;
  return new URLSearchParams(text.split("#")[1]).get(key) || null;
}

/** The verb that a checkpoint's code is the answer to. */
export function verbForCode(
  { offers, prospects }: Pick<You, "offers" | "prospects">,
  challenged: string[],
): string | null {
  const offered = offers.find(
    ({ target, targets, challenge }) =>
      target === "zone" && challenge !== false && targets.some((id) => challenged.includes(id)),
  );
  return (offered ?? prospects.find(({ scan }) => scan))?.verb ?? null;
}
