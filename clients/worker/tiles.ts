/**
 * Stores the map tiles that the phone app has shown, for when the tile server cannot be reached. No tile is fetched
 * ahead: OpenStreetMap forbids it.
 */

import type { RouteHandlerCallbackOptions, WorkboxPlugin } from "workbox-core";
import { CacheExpiration, ExpirationPlugin } from "workbox-expiration";
import { registerRoute } from "workbox-routing";
import { NetworkFirst } from "workbox-strategies";
import { isPhonePage } from "./phonePage";
import { MAX_TILE_SECONDS, tilePattern, usableSeconds } from "./tileRules";

declare const self: ServiceWorkerGlobalScope;

const CACHE = "wage.tiles";
/** Past this many tiles, the least recently used is deleted. */
const MAX_TILES = 600;
const NETWORK_TIMEOUT_SECONDS = 2;
const USABLE_UNTIL = "Wage-Usable-Until";

const expiration = new ExpirationPlugin({
  maxEntries: MAX_TILES,
  maxAgeSeconds: MAX_TILE_SECONDS,
  purgeOnQuotaError: true,
});

const followHeaders: WorkboxPlugin = {
  // An image's own request gives an opaque response, whose status and headers cannot be read.
  requestWillFetch: async ({ request }) => new Request(request.url, { mode: "cors" }),
  // Throwing makes the strategy use the stored tile.
  fetchDidSucceed: async ({ response }) => {
    if (response.status >= 500) throw new Error(`The tile server answered ${response.status}.`);
    return response;
  },
  cacheWillUpdate: async ({ response }) => {
    const seconds = usableSeconds(response.headers.get("Cache-Control"));
    if (response.status !== 200 || seconds === 0) return null;
    const headers = new Headers(response.headers);
    headers.set(USABLE_UNTIL, String(Date.now() + seconds * 1000));
    return new Response(await response.blob(), { headers });
  },
  cachedResponseWillBeUsed: async ({ cachedResponse }) =>
    Date.now() < Number(cachedResponse?.headers.get(USABLE_UNTIL)) ? cachedResponse : null,
};

// "Network" includes the browser's HTTP cache, so a fresh tile is not downloaded again.
const networkOrStored = new NetworkFirst({
  cacheName: CACHE,
  networkTimeoutSeconds: NETWORK_TIMEOUT_SECONDS,
  plugins: [followHeaders, expiration],
});

async function respond(options: RouteHandlerCallbackOptions): Promise<Response> {
  const page = await self.clients.get((options.event as FetchEvent).clientId);
  if (page?.frameType !== "top-level" || !isPhonePage(new URL(page.url))) return fetch(options.request);
  // A tile server that does not allow CORS still shows its tiles, but they are not stored.
  return networkOrStored.handle(options).catch(() => fetch(options.request));
}

if (SERVER.tileUrl) {
  const pattern = tilePattern(SERVER.tileUrl, location.origin);
  registerRoute(({ request, url }) => request.destination === "image" && pattern.test(url.href), respond);
}

/** Deletes the tiles and the index of their addresses, which show where the phone has been. */
export async function forgetTiles(): Promise<void> {
  // The plugin's own `deleteCacheAndMetadata` misses a cache that this run of the worker has not used yet.
  await caches.delete(CACHE);
  await new CacheExpiration(CACHE, { maxEntries: MAX_TILES }).delete();
}
