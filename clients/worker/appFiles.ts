/**
 * Serves the phone app from the precache without asking the network first, so it opens just as fast when the
 * connection hangs or a proxy answers 502. The page and its chunks are always of one release.
 */

import { ExpirationPlugin } from "workbox-expiration";
import { matchPrecache, precache } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";
import { isPhonePage } from "./phonePage";

/** Past this many shards of item icons, the least recently used is deleted. */
const MAX_ICON_SHARDS = 64;
const LOGO = "/icon.svg";
/** An iPhone's home-screen app starts there, and goes on to the phone app. */
const INSTALL_PAGE = "/install";

precache([
  // The page is stored with its content security policy, which depends on the server.
  { url: "/", revision: `${BUILD.pageHash} ${JSON.stringify(SERVER)}` },
  { url: INSTALL_PAGE, revision: `${BUILD.pageHash} ${JSON.stringify(SERVER)}` },
  { url: LOGO, revision: SERVER.version },
  ...BUILD.assets.map((url) => ({ url, revision: null })),
]);

// A practice phone is an iframe. Like the console around it, it always comes from the server.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && request.destination !== "iframe" && isPhonePage(url),
  async ({ request }) => (await matchPrecache("/")) ?? fetch(request),
);

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && [LOGO, INSTALL_PAGE, ...BUILD.assets].includes(url.pathname),
  async ({ request, url }) => (await matchPrecache(url.pathname)) ?? fetch(request),
);

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith(BUILD.iconFolder),
  new CacheFirst({ cacheName: "wage.icons", plugins: [new ExpirationPlugin({ maxEntries: MAX_ICON_SHARDS })] }),
);
