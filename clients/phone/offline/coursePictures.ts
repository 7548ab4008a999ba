/** Downloads the course's pictures and map overlay while there is a signal, and keeps them in the device's cache. */

import { effect } from "@preact/signals";
import { RefusalError, request } from "../../common/connection/http";
import type { PhoneView } from "../../common/game/view";
import type { PhoneSession } from "../session/phoneSession";

const CACHE = "wage.pictures";
const RETRY_MS = 15_000;

/** The server names a picture only to a player who may see it. The overlay is first, since it is the map. */
function picturesIn({ setup, world }: PhoneView): string[] {
  const looks = [...world.zones, ...(world.you.route?.hiddenZones.map(({ look }) => look) ?? [])];
  return [setup.map.overlay, ...looks].flatMap((owner) =>
    owner?.picture ? [`/api/sessions/${setup.code}/pictures/${owner.picture}`] : [],
  );
}

/** Null on plain http and where storage is refused. A download then only fills the browser's HTTP cache. */
const openCache = async () => (await window.caches?.open(CACHE).catch(() => null)) ?? null;

export function forgetPictures(): void {
  window.caches?.delete(CACHE).catch(() => {});
}

/** Downloads each picture that the view names, one at a time so that the game's own messages get through. */
export function keepPictures(phone: PhoneSession): void {
  let token: string | undefined;
  let done = new Set<string>();
  let isBusy = false;

  const download = async (url: string) => {
    // It is opened first: if the player leaves meanwhile, the picture goes to the deleted cache.
    const cache = await openCache();
    if (await cache?.match(url)) return;
    const response = await request(url, { token, slow: true });
    const picture = await response.blob();
    // On a full disk the picture is fetched again when it is shown.
    await cache?.put(url, new Response(picture)).catch(() => {});
  };

  const downloadNext = () => {
    const view = phone.view.value;
    if (!phone.live || !view || isBusy) return;
    if (token !== phone.credentials.token) {
      [token, done] = [phone.credentials.token, new Set()];
      deleteOtherSessions(view.setup.code).catch(() => {});
    }
    const url = picturesIn(view).find((url) => !done.has(url));
    if (!url) return;
    isBusy = true;
    const goOn = (isDone: boolean) => {
      if (isDone) done.add(url);
      setTimeout(
        () => {
          isBusy = false;
          downloadNext();
        },
        isDone ? 0 : RETRY_MS,
      );
    };
    download(url).then(
      () => goOn(true),
      (failure) => goOn(failure instanceof RefusalError && failure.code === "not_found"),
    );
  };
  effect(downloadNext);
}

async function deleteOtherSessions(code: string): Promise<void> {
  const cache = await openCache();
  for (const key of (await cache?.keys()) ?? []) if (!key.url.includes(`/sessions/${code}/`)) await cache?.delete(key);
}
