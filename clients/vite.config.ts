import { defineConfig } from "vite";
import oldest from "./compat/browsers.json" with { type: "json" };
import { browserCheck } from "./plugins/browser-check.ts";
import { catalogs } from "./plugins/catalogs.ts";
import { iconShards } from "./plugins/icon-shards.ts";
import { inlineIcons } from "./plugins/inline-icons.ts";
import { serviceWorker } from "./plugins/service-worker.ts";
import { webManifest } from "./plugins/web-manifest.ts";

export default defineConfig({
  plugins: [browserCheck(), catalogs(), iconShards(), inlineIcons(), webManifest(), serviceWorker()],
  build: {
    rolldownOptions: {
      input: {
        phone: "phone/index.html",
        gm: "gm/index.html",
        board: "board/index.html",
        install: "install/index.html",
      },
    },
    target: [`ios${oldest.safari_ios}`, `safari${oldest.safari}`, `chrome${oldest.chrome}`, `firefox${oldest.firefox}`],
    // A data: URL would need a looser content security policy.
    assetsInlineLimit: 0,
  },
});
