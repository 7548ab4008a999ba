/** Shows each push as a notification, and opens the game when one is tapped. */

import type { PageMessage } from "../common/device/workerMessages";
import type { PushPayload } from "../common/wire";
import { isPhonePage } from "./phonePage";

declare const self: ServiceWorkerGlobalScope;

/** Browsers end the subscription of a site that gets a push and shows nothing, so even an unreadable one is shown. */
const UNREADABLE: Partial<PushPayload> = { body: "Tap to open the game." };
const ALARM_VIBRATION = [600, 200, 600, 200, 600, 200, 600];

function payloadOf({ data }: PushEvent): Partial<PushPayload> {
  try {
    return data?.json() ?? UNREADABLE;
  } catch {
    return UNREADABLE;
  }
}

self.addEventListener("push", (event) => {
  const { topic, tag = "wage", title = "WAGE", body, url = "/", sentAt } = payloadOf(event);
  const isAlarm = topic === "sos" || topic === "recall" || topic === "test";
  const options = {
    body,
    tag,
    // Without this, one that replaces another of the same tag makes no sound.
    renotify: true,
    requireInteraction: isAlarm,
    vibrate: isAlarm ? ALARM_VIBRATION : [200],
    timestamp: sentAt,
    icon: "/icon-192.png",
    data: { url },
  };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openPage(new URL(event.notification.data.url, location.origin)));
});

/** Prefers a window that is open: a second one would take the player's seat from the first. */
async function openPage(url: URL): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const existing = windows.find((page) => page.frameType !== "nested" && isSameApp(new URL(page.url), url));
  existing?.postMessage({ open: url.href } satisfies PageMessage);
  await (existing ? existing.focus() : self.clients.openWindow(url));
}

const isSameApp = (a: URL, b: URL) => (isPhonePage(a) ? isPhonePage(b) : a.pathname === b.pathname);
