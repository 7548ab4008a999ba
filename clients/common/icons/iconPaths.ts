import { type Signal, signal } from "@preact/signals";
import { iconKey, shardOf } from "./shards";

const RETRY_MS = 10_000;

type Paths = Record<string, string>;
const shards = new Map<number, Signal<Paths>>();

/**
 * An icon's SVG path, or null while it loads or if the name is unknown. It reads a signal, so the caller re-renders on
 * load.
 */
export function mdiPath(name: string): string | null {
  const key = iconKey(name);
  const number = shardOf(key);
  const shard = shards.get(number) ?? fetchShard(number);
  const path = shard.value[key];
  return typeof path === "string" ? path : null;
}

function fetchShard(number: number): Signal<Paths> {
  const shard = signal<Paths>({});
  shards.set(number, shard);
  fetch(`/${import.meta.env.ICON_FOLDER}/${number}.json`)
    .then((response) => (response.ok ? response.json() : Promise.reject()))
    .then((paths: Paths) => {
      shard.value = paths;
    })
    .catch(() => setTimeout(() => shards.delete(number), RETRY_MS));
  return shard;
}
