import type { WorkerMessage } from "./workerMessages";

let registering: Promise<ServiceWorkerRegistration | null> | undefined;

/**
 * Registers the service worker on the first call. Resolves with null where there can be none, as on plain http or in
 * some private windows, and when the script cannot be fetched; the next call then tries again. The worker may still be
 * installing: `navigator.serviceWorker.ready` waits for that.
 */
export function workerRegistration(): Promise<ServiceWorkerRegistration | null> {
  registering ??= register().catch(() => {
    registering = undefined;
    return null;
  });
  return registering;
}

async function register(): Promise<ServiceWorkerRegistration | null> {
  if (!("serviceWorker" in navigator)) return null;
  return (await navigator.serviceWorker.register("/sw.js")) ?? null;
}

export function tellWorker(worker: ServiceWorker | null | undefined, message: WorkerMessage): void {
  worker?.postMessage(message);
}
