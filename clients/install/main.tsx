/**
 * The page that an iPhone adds to its home screen. Its manifest has no `start_url`, so the icon opens this very address,
 * whose fragment carries the person's token into the app's own storage.
 */

import "../common/style/base.css";
import "../common/theme";
import { render } from "preact";
import { loadCatalog } from "../common/i18n/loadCatalog";
import { isHomeScreenApp } from "../common/push/homeScreen";
import { InstallSteps } from "./InstallSteps";
import { launchAddress } from "./launchAddress";

const link = new URLSearchParams(location.hash.slice(1));
// In a browser that is too old, plugins/browser-check.ts has removed the element.
const root = document.getElementById("app");
if (isHomeScreenApp()) location.replace(launchAddress(link));
else if (root)
  loadCatalog("phone").then(() =>
    render(<InstallSteps isHost={link.get("role") === "host"} code={link.get("code") ?? ""} />, root),
  );
