import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const BRAND_GREEN = "#14532d";
/** Icon sizes in pixels. 180 is for the iPhone, which does not accept SVG. */
const SIZES = [180, 192, 512];

const MANIFEST = {
  name: "WAGE",
  description: "Games that you play by running about",
  start_url: "/",
  display: "standalone",
  background_color: BRAND_GREEN,
  theme_color: BRAND_GREEN,
  icons: [192, 512].flatMap((size) =>
    ["any", "maskable"].map((purpose) => ({
      src: `/icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose,
    })),
  ),
};

let renderer: Promise<void> | undefined;

/** The manifest and home-screen icons. */
export function webManifest(): Plugin {
  return {
    name: "installable",
    async generateBundle() {
      renderer ??= initWasm(readFile(createRequire(import.meta.url).resolve("@resvg/resvg-wasm/index_bg.wasm")));
      await renderer;
      const logo = await readFile(new URL("../public/icon.svg", import.meta.url), "utf8");
      // A phone cuts the icon to a shape of its own, so the logo keeps clear of the edges.
      const padded = logo.replace('viewBox="0 0 64 64"', 'viewBox="-6 -6 76 76"');
      for (const size of SIZES) {
        const image = new Resvg(padded, { background: BRAND_GREEN, fitTo: { mode: "width", value: size } }).render();
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source: image.asPng() });
      }
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source: JSON.stringify(MANIFEST) });
      // Without a `start_url`, the icon opens the page that it was added from: see install/main.tsx.
      const source = JSON.stringify({ ...MANIFEST, start_url: undefined, scope: "/" });
      this.emitFile({ type: "asset", fileName: "install.webmanifest", source });
    },
  };
}
