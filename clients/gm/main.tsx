import { tr } from "../common/i18n/translate";
import "../common/style/base.css";
import { render } from "preact";
import type { PageMessage } from "../common/device/workerMessages";
import { acceptDecimalCommas } from "../common/i18n/decimalComma";
import { loadCatalog } from "../common/i18n/loadCatalog";
import { App } from "./App";
import { isKeyOutdated } from "./credentials";
import { reloadConsole } from "./hosts/browserAccount";
import { readRoute } from "./route";

// In a browser that is too old, plugins/browser-check.ts has removed the element.
const root = document.getElementById("app");
if (root) {
  readRoute();
  addEventListener("popstate", readRoute);
  // Signing out in one tab signs out the others, which hold the key in memory.
  addEventListener("storage", ({ key, newValue }) => {
    if ((key === "wage.host-key" || key === "wage.gm-tokens") && newValue === null) reloadConsole();
  });
  // A page that Back restores from the browser's cache has missed those events.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && isKeyOutdated()) reloadConsole();
  });
  // A notification has been tapped, perhaps another session's.
  navigator.serviceWorker?.addEventListener("message", ({ data }: MessageEvent<PageMessage>) => {
    location.hash = new URL(data.open).hash;
  });
  acceptDecimalCommas();
  loadCatalog("gm").then(() => {
    document.title = tr("WAGE console");
    render(<App />, root);
  });
}
