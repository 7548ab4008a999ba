/**
 * A ruleset may name any of 7,000 icons. The build splits them into small files (shards), and a page fetches only those
 * it needs.
 */

export const SHARD_COUNT = 256;

/** `treasure-chest`, `mdi:treasure-chest` and `mdiTreasureChest` are one icon. */
export function iconKey(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "")
    .replace(/^mdi/, "");
}

export function shardOf(key: string): number {
  return [...key].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 65_521, 0) % SHARD_COUNT;
}
