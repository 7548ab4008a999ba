import { removeDrafts } from "../../common/device/drafts";
import { workerRegistration } from "../../common/device/serviceWorker";
import { removeStored, Stored } from "../../common/device/storage";

/** Removes all that the console has stored about its host, so that the next person at this browser finds nothing. */
export async function signOut(): Promise<void> {
  const hadNotifications = new Stored("device", "push.host").read() !== null;
  removeStored("host-key", "gm-tokens", "calls.", "draft.", "draft-base.", "push.host");
  removeDrafts("gm.", "editor", "home", "hosts");
  new Stored("tab", "lastMap").write(null);
  if (hadNotifications) await endPushSubscription().catch(() => {});
  location.replace(location.pathname);
}

// compat-ignore api.PushManager api.PushSubscription api.ServiceWorkerRegistration: notifications were on, so they exist
async function endPushSubscription(): Promise<void> {
  const subscription = await (await workerRegistration())?.pushManager.getSubscription();
  await subscription?.unsubscribe();
}
