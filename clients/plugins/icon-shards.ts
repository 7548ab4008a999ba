import * as icons from "@mdi/js";
import iconSet from "@mdi/js/package.json" with { type: "json" };
import type { Plugin } from "vite";
import { iconKey, SHARD_COUNT, shardOf } from "../common/icons/shards.ts";

/** Assets are cached for ever, so the folder's name includes everything that determines their contents. */
export const ICON_FOLDER = `assets/mdi-${iconSet.version}-${SHARD_COUNT}`;

/** Writes the whole icon set as the small files that `mdiPath` fetches. */
export function iconShards(): Plugin {
  return {
    name: "icon-shards",
    config: () => ({ define: { "import.meta.env.ICON_FOLDER": JSON.stringify(ICON_FOLDER) } }),
    generateBundle() {
      const shards = Array.from({ length: SHARD_COUNT }, (): Record<string, string> => ({}));
      for (const [name, path] of Object.entries(icons)) {
        const key = iconKey(name);
        const shard = shards[shardOf(key)];
        if (shard && typeof path === "string") shard[key] = path;
      }
      for (const [number, shard] of shards.entries()) {
        this.emitFile({ type: "asset", fileName: `${ICON_FOLDER}/${number}.json`, source: JSON.stringify(shard) });
      }
    },
  };
}
