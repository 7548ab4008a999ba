/** The service worker, served at `/sw.js`. A request that matches no route here goes to the network untouched. */

import { clientsClaim } from "workbox-core";
import type { WorkerMessage } from "../common/device/workerMessages";
import "./appFiles";
import "./push";
import { forgetTiles } from "./tiles";

declare const self: ServiceWorkerGlobalScope;

// The first worker takes over the page that registered it, so that the first game's tiles are stored too.
clientsClaim();

self.addEventListener("message", (event) => {
  const message: WorkerMessage = event.data;
  if (message === "activate") event.waitUntil(self.skipWaiting());
  if (message === "forget_tiles") event.waitUntil(forgetTiles());
});
