/** The phone app's files and the hash of its pages. `plugins/service-worker.ts` fills this in. */
declare const BUILD: { assets: string[]; pageHash: string; iconFolder: string };

/** The server writes this at the top of `/sw.js`, so that a change to it makes browsers install the worker again. */
declare const SERVER: { version: string; tileUrl: string };
