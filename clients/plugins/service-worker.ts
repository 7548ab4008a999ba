import { createHash } from "node:crypto";
import { build, type Plugin, type ResolvedConfig, type Rolldown } from "vite";
import { ICON_FOLDER } from "./icon-shards.ts";

const PAGES = ["phone/index.html", "install/index.html"];

/** The assets that a page names, and all that they import, lazily or not. */
function assetsOf(html: string, bundle: Rolldown.OutputBundle): string[] {
  const names = new Set(Object.keys(bundle).filter((name) => name.startsWith("assets/") && html.includes(name)));
  for (const name of names) {
    const file = bundle[name];
    if (file?.type !== "chunk") continue;
    for (const imported of [...file.imports, ...file.dynamicImports, ...(file.viteMetadata?.importedCss ?? [])])
      names.add(imported);
  }
  return [...names].sort().map((name) => `/${name}`);
}

/** Bundles `worker/` as `sw.js`, with the list of the phone app's files for Workbox to precache. */
export function serviceWorker(): Plugin {
  let config: ResolvedConfig;
  return {
    name: "service-worker",
    enforce: "post",
    configResolved(resolved) {
      config = resolved;
    },
    generateBundle: {
      order: "post",
      async handler(_, bundle) {
        const html = PAGES.map((page) => (bundle[page] as Rolldown.OutputAsset).source).join("");
        const pageHash = createHash("sha256").update(html).digest("hex").slice(0, 16);
        const { output } = (await build({
          configFile: false,
          root: config.root,
          logLevel: "warn",
          define: {
            BUILD: JSON.stringify({ assets: assetsOf(html, bundle), pageHash, iconFolder: `/${ICON_FOLDER}/` }),
          },
          build: {
            write: false,
            target: config.build.target,
            // Firefox cannot run a module as a service worker.
            rolldownOptions: { input: "worker/main.ts", output: { format: "iife" } },
          },
        })) as Rolldown.RolldownOutput;
        for (const file of output[0].moduleIds) this.addWatchFile(file);
        this.emitFile({ type: "asset", fileName: "sw.js", source: output[0].code });
      },
    },
  };
}
