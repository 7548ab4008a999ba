import { defineConfig } from "vite";
import { iconShards } from "./plugins/icon-shards.ts";
import { webManifest } from "./plugins/web-manifest.ts";

export default defineConfig({
  plugins: [iconShards(), webManifest()],
  build: {
    rolldownOptions: { input: { phone: "phone/index.html", gm: "gm/index.html" } },
    // iPhones that stopped at iOS 15 still turn up in parks.
    target: ["es2020", "safari15", "chrome90", "firefox90"],
    // A data: URL would need a looser content security policy.
    assetsInlineLimit: 0,
  },
});
