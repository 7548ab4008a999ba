import addresses from "virtual:catalogs";
import { Stored } from "../device/storage";
import { language } from "./language";
import { type Catalog, setCatalog } from "./translate";

/** Past this wait the app starts without the catalog, which is then stored for the next load. */
const MAX_WAIT_MS = 8000;

interface StoredCatalog {
  language: string;
  address: string;
  entries: Catalog;
}

/**
 * Fetches this device's language, and no other. The catalog is stored, so a reload needs no signal. After an upgrade
 * without a signal, the previous release's catalog is used.
 */
export async function loadCatalog(app: "phone" | "gm"): Promise<void> {
  const address = addresses[language]?.[app];
  if (!address) return;
  const stored = new Stored<StoredCatalog>("device", `catalog.${app}`);
  if (stored.read()?.address !== address) {
    const fetched = fetch(address).then(async (response) => {
      if (response.ok) stored.write({ language, address, entries: await response.json() });
    });
    await Promise.race([fetched.catch(() => {}), new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]);
  }
  const found = stored.read();
  if (found?.language !== language) return;
  setCatalog(found.entries);
  document.documentElement.lang = language;
}
