/** What a page can ask of the service worker: to replace the previous release's worker, or to delete its map tiles. */
export type WorkerMessage = "activate" | "forget_tiles";

/** What the service worker tells a page: that a notification for this address has been tapped. */
export type PageMessage = { open: string };
