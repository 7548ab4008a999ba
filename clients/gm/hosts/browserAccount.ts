/** Signing in and out of a browser that several hosts may share. */

import { removeDrafts, renameDrafts } from "../../common/device/drafts";
import { workerRegistration } from "../../common/device/serviceWorker";
import { removeStored, renameStored, Stored } from "../../common/device/storage";
import type { KeyHolder } from "../../common/wire";
import { hostKey, knownSessions, offerKey, setHostKey } from "../credentials";

/** The prefixes of the console's drafts: of the editor's texts, and of the scopes of `Drafts`. */
const TEXT_DRAFTS = ["draft.", "draft-base."];
const DRAFT_SCOPES = ["gm.", "editor", "home", "hosts"];

/** The id of the named host who is signed in. It outlasts their key, which may be renewed. */
const storedHostId = new Stored<string>("device", "host-id");

const idOf = ({ host }: KeyHolder) => host?.id ?? null;
const hiddenPrefix = (hostId: string | null) => `hidden.${hostId ?? "operator"}.`;

/** Whether this browser holds the key or the GM tokens of someone other than `holder`. */
export function isSomeoneElseSignedIn(holder: KeyHolder): boolean {
  return storedHostId.read() !== idOf(holder) && (hostKey.peek() !== null || knownSessions().length > 0);
}

/** Stores the key, and restores any drafts that were hidden when someone else signed in. */
export function signIn(key: string, holder: KeyHolder): void {
  moveDrafts(hiddenPrefix(idOf(holder)), "");
  storedHostId.write(idOf(holder));
  setHostKey(key);
  offerKey(null);
}

/** Signs the present host out, with their drafts hidden. After the reload, the offered key signs in. */
export function switchHost(): Promise<void> {
  moveDrafts("", hiddenPrefix(storedHostId.read()));
  return signOut();
}

/** Removes all that the console has stored about its host, so that the next person at this browser finds nothing. */
export async function signOut(): Promise<void> {
  const hadNotifications = new Stored("device", "push.host").read() !== null;
  removeStored("host-key", "host-id", "gm-tokens", "calls.", "push.host", ...TEXT_DRAFTS);
  removeDrafts(...DRAFT_SCOPES);
  if (hadNotifications) await endPushSubscription().catch(() => {});
  reloadConsole();
}

/** Loads the home page afresh, without what this tab remembers of the last host. */
export function reloadConsole(): void {
  new Stored("tab", "lastMap").write(null);
  location.replace(location.pathname);
}

function moveDrafts(from: string, to: string): void {
  for (const prefix of TEXT_DRAFTS) renameStored(from + prefix, to + prefix);
  for (const prefix of DRAFT_SCOPES) renameDrafts(from + prefix, to + prefix);
}

// compat-ignore api.Notification api.PushManager api.PushSubscription api.ServiceWorkerRegistration: they were in use
async function endPushSubscription(): Promise<void> {
  const registration = await workerRegistration();
  for (const shown of (await registration?.getNotifications()) ?? []) if (shown.tag.includes(" host ")) shown.close();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
}
