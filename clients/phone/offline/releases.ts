/**
 * Installs the service worker, and moves to a new release when a reload would disturb nobody. Until then the old worker
 * goes on serving the old page and its chunks.
 */

import { computed, effect } from "@preact/signals";
import { tellWorker, workerRegistration } from "../../common/device/serviceWorker";
import { type PhoneView, stageOf } from "../../common/game/view";
import type { PhoneSession } from "../session/phoneSession";
import type { StoredView } from "./storedView";

/** Each tab holds this Web Lock while it is in play, since one worker serves all the tabs. */
const PLAY_LOCK = "wage.playing";
const CHECK_EVERY_MS = 1000;

function showsPlay(view: PhoneView | null): boolean {
  return view !== null && (["running", "paused"].includes(stageOf(view)) || view.world.recall !== undefined);
}

/** Without a connection the phone cannot know that the game has not started, so that counts as play. */
function isInPlay(phone: PhoneSession): boolean {
  const view = phone.view.value;
  if (!phone.connection.value) return false;
  if (!view || !phone.live) return true;
  return showsPlay(view) || phone.sos.status.value !== null;
}

function holdPlayLock(): () => void {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks.request(PLAY_LOCK, { mode: "shared" }, () => released).catch(() => {});
  return release;
}

export async function followReleases(phone: PhoneSession, storedView: StoredView): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const inPlay = computed(() => isInPlay(phone));
  effect(() => (inPlay.value ? holdPlayLock() : undefined));

  // A page that no worker served is the server's newest, and stays when the first worker takes over.
  let hasWorker = navigator.serviceWorker.controller !== null;
  let isOutdated = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = hasWorker;
    hasWorker = true;
  });

  let hasTyped = false;
  addEventListener("input", () => {
    hasTyped = true;
  });
  const wouldDisturb = () =>
    inPlay.peek() ||
    document.querySelector("dialog[open], input:focus, textarea:focus, .scanned") !== null ||
    // The join form and the reason for being back at it are not stored.
    (!phone.view.peek() && (hasTyped || phone.exitReason.peek() !== null));

  let registration: ServiceWorkerRegistration | null = null;
  const lookForRelease = async () => {
    registration = await workerRegistration();
    await registration?.update();
  };
  // An upgrade restarts the server, so each new connection is the time to look.
  const live = computed(() => phone.live);
  effect(() => void (live.value && lookForRelease().catch(() => {})));

  setInterval(() => {
    const waiting = registration?.waiting;
    if (!(isOutdated || waiting) || wouldDisturb()) return;
    if (isOutdated) location.reload();
    // A tab that is reloading holds no lock, so the stored view is asked as well.
    else if (!showsPlay(storedView.peek()))
      navigator.locks.request(PLAY_LOCK, { ifAvailable: true }, (lock) => lock && tellWorker(waiting, "activate"));
  }, CHECK_EVERY_MS);
  registration = await workerRegistration();
}
