/**
 * Replaces each import from `@mdi/js` with the icons' paths. That package is one module, so it would otherwise become
 * one chunk, and every phone would load the console's icons.
 */

import * as icons from "@mdi/js";
import type { Plugin } from "vite";

const NAMED_IMPORT = /^import \{([\w\s,]+)\} from "@mdi\/js";/m;

export function inlineIcons(): Plugin {
  const paths = new Map<string, unknown>(Object.entries(icons));
  return {
    name: "inline-icons",
    enforce: "pre",
    transform(code) {
      const match = NAMED_IMPORT.exec(code);
      const names = match?.[1]?.split(",").flatMap((name) => name.trim() || []) ?? [];
      // A renamed or unknown import is left to the bundler.
      if (!match || !names.every((name) => paths.has(name))) return null;
      const constants = names.map((name) => `const ${name} = ${JSON.stringify(paths.get(name))};`);
      return { code: code.replace(NAMED_IMPORT, constants.join(" ")), map: null };
    },
  };
}
