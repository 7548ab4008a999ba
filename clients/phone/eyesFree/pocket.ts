// compat-ignore api.Document.fullscreenElement api.Document.exitFullscreen api.Element.requestFullscreen: an iPhone keeps its toolbars

import { signal } from "@preact/signals";

/** The pocket screen is up, so a touch may be the cloth's. */
export const inPocket = signal(false);

/** Call it during a tap. Full screen puts the browser's own buttons out of reach too. */
export async function enterPocket(): Promise<void> {
  await document.documentElement.requestFullscreen?.().catch(() => {});
  inPocket.value = true;
}

export function leavePocket(): void {
  inPocket.value = false;
  if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
}
