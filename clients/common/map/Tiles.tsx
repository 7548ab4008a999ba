import { signal } from "@preact/signals";
import { tileLayer } from "leaflet";
import { useEffect, useMemo } from "preact/hooks";
import { requestJson } from "../connection/http";
import { Stored } from "../device/storage";
import { tr } from "../i18n/translate";
import type { Config } from "../wire";
import { useLayer } from "./hooks";

/** The server's default. An operator's own credit is shown as it is. */
const DEFAULT_ATTRIBUTION = "© OpenStreetMap contributors";

/** The last settings are used until the server answers, so that stored tiles show without a connection. */
const stored = new Stored<Config>("device", "tiles");
const config = signal(stored.read());
let isLoaded = false;

/** Fetches the tile settings. On failure the next map to open tries again. */
async function loadConfig(): Promise<void> {
  const loaded = isLoaded ? null : await requestJson<Config>("/api/config").catch(() => null);
  if (!loaded) return;
  isLoaded = true;
  config.value = loaded;
  stored.write(loaded);
}

export function Tiles() {
  useEffect(() => void loadConfig(), []);
  const { tileUrl, tileAttribution } = config.value ?? {};
  useLayer(
    useMemo(
      // OpenStreetMap's servers refuse a request that has no Referer.
      () =>
        tileUrl
          ? tileLayer(tileUrl, { maxNativeZoom: 19, maxZoom: 21, referrerPolicy: "strict-origin-when-cross-origin" })
          : null,
      [tileUrl],
    ),
  );
  if (!tileUrl || !tileAttribution) return null;
  const licence = tileAttribution.includes("OpenStreetMap") ? "https://www.openstreetmap.org/copyright" : undefined;
  return (
    <a class="map-attribution" href={licence} target="_blank" rel="noreferrer">
      {tileAttribution === DEFAULT_ATTRIBUTION ? tr("© OpenStreetMap contributors") : tileAttribution}
    </a>
  );
}
