import { useEffect, useState } from "preact/hooks";
import { RefusalError, request } from "../connection/http";

const RETRY_MS = 5000;

/** A session's code, and a token that opens its pictures. */
export interface PictureAccess {
  code: string;
  token?: string;
}

export interface LoadedPicture {
  /** An object URL, once the picture has arrived. */
  url?: string;
  /** The server does not have it, so waiting will not help. */
  missing?: boolean;
}

/**
 * Fetches `pictures/NAME` or `photos/ID`, and tries again until it arrives. An `img` cannot load it directly, because
 * the token goes in a header.
 */
export function useStoredPicture({ code, token }: PictureAccess, path: string | undefined): LoadedPicture {
  const [loaded, setLoaded] = useState<LoadedPicture & { path?: string }>({});
  useEffect(() => {
    let [isWanted, url, timer] = [true, "", 0];
    const load = async () => {
      try {
        const address = `/api/sessions/${code}/${path}`;
        // The phone app downloads a course's pictures ahead, into the device's cache.
        const kept = await window.caches?.match(address).catch(() => undefined);
        const blob = await (kept ?? (await request(address, { token, slow: true }))).blob();
        if (!isWanted) return;
        url = URL.createObjectURL(blob);
        setLoaded({ path, url });
      } catch (failure) {
        if (!isWanted) return;
        if (failure instanceof RefusalError && failure.code === "not_found") setLoaded({ path, missing: true });
        else timer = window.setTimeout(load, RETRY_MS);
      }
    };
    if (path) load();
    return () => {
      isWanted = false;
      clearTimeout(timer);
      URL.revokeObjectURL(url);
      setLoaded({});
    };
  }, [code, token, path]);
  return loaded.path === path ? loaded : {};
}
