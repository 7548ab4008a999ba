/**
 * Fails if the apps use a feature that one of the oldest supported browsers lacks. Its argument is a folder with a
 * tsconfig.json, by default the present one.
 */

import { readdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { scriptFeatures } from "./scriptFeatures.js";
import { styleFeatures } from "./styleFeatures.js";
import { lacking } from "./support.js";

/** CSS that any file may use. A browser skips what it does not know, so the page must be usable without it. */
const HARMLESS_CSS = [
  // The build rewrites it.
  "css.types.color.light-dark",
  // For a mouse.
  "css.properties.cursor",
  "css.properties.resize",
  // For polish only.
  "css.properties.align-content.start",
  "css.properties.font-family",
  "css.properties.offset-distance",
  "css.properties.overscroll-behavior",
  "css.properties.place-self.start",
  "css.properties.scale",
  "css.properties.scrollbar-width",
  "css.properties.text-decoration.wavy",
  "css.properties.text-wrap",
  "css.selectors.has",
];

const root = resolve(process.argv[2] ?? ".");
const tsconfig = join(root, "tsconfig.json");
const files = JSON.parse(readFileSync(tsconfig, "utf8")).include.flatMap((folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
);
const scripts = new Set(files.filter((file) => /(?<!\.test)\.tsx?$/.test(file)));

/** A file that copes without a feature says so in a comment: `compat-ignore api.WakeLock: how it copes`. */
function isIgnored({ file, feature }) {
  const comments = [...readFileSync(file, "utf8").matchAll(/compat-ignore ([^:\n]+): \S/g)];
  const ignored = [...HARMLESS_CSS, ...comments.flatMap(([, names]) => names.split(" "))];
  return ignored.some((name) => `${feature}.`.startsWith(`${name}.`));
}

const tooNew = [
  ...scriptFeatures(tsconfig, (file) => scripts.has(resolve(file))),
  ...files.filter((file) => file.endsWith(".css")).flatMap(styleFeatures),
].filter((use) => lacking(use.feature).length > 0 && !isIgnored(use));

for (const { file, line, feature } of tooNew)
  console.error(`${relative(root, file)}:${line}: ${feature} needs ${lacking(feature).join(", ")}`);
if (tooNew.length > 0) {
  console.error("\nThese are too new for compat/browsers.json. Use something older, or cope without the feature and");
  console.error("say how in a comment in that file: compat-ignore FEATURE: how it copes");
  process.exitCode = 1;
}
