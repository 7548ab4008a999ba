import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { po } from "gettext-parser";
import type { Plugin } from "vite";

const FOLDER = join(import.meta.dirname, "..", "locales");
const MODULE = "virtual:catalogs";

/** The source folders whose text each app's catalog holds. */
const APPS = { phone: /^(phone|common|install)\//m, gm: /^(gm|common|board)\//m };

/** The entries of a PO file that an app uses, as Tannin reads them. An empty or fuzzy entry stays English. */
export function catalogFor(app: keyof typeof APPS, poFile: Buffer): Record<string, unknown> {
  const { headers, translations } = po.parse(poFile);
  const catalog: Record<string, unknown> = { "": { plural_forms: headers["Plural-Forms"] } };
  for (const entry of Object.values(translations).flatMap(Object.values)) {
    const { msgctxt, msgid, msgstr, comments } = entry;
    const isUsed = APPS[app].test(comments?.reference?.replaceAll(" ", "\n") ?? "");
    if (isUsed && msgstr.every(Boolean) && !comments.flag?.includes("fuzzy"))
      catalog[msgctxt ? `${msgctxt}\u0004${msgid}` : msgid] = msgstr;
  }
  return catalog;
}

/** The path of each language's PO file. */
export function poFiles(): Map<string, string> {
  const names = readdirSync(FOLDER).filter((name) => name.endsWith(".po"));
  return new Map(names.map((name) => [basename(name, ".po"), join(FOLDER, name)]));
}

/** Turns each PO file in `locales/` into one JSON file for each app. */
export function catalogs(): Plugin {
  const files = poFiles();
  return {
    name: "catalogs",
    config: () => ({ define: { TRANSLATED_LANGUAGES: JSON.stringify([...files.keys()]) } }),
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const addresses = [...files].map(([language, file]) => {
        this.addWatchFile(file);
        const emit = (app: keyof typeof APPS) => {
          const source = JSON.stringify(catalogFor(app, readFileSync(file)));
          const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
          const fileName = `assets/${app}-${language}-${hash}.json`;
          this.emitFile({ type: "asset", fileName, source });
          return `/${fileName}`;
        };
        return [language, { phone: emit("phone"), gm: emit("gm") }];
      });
      return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
    },
  };
}
