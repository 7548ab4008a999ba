/** Finds the browser features that a style sheet uses. */

import { readFileSync } from "node:fs";
import postcss from "postcss";
import { entryOf } from "./support.js";

/** Where MDN keeps CSS functions, under `css.types`. */
const FUNCTION_GROUPS = [
  "",
  "color.",
  "gradient.",
  "image.",
  "transform-function.",
  "basic-shape.",
  "easing-function.",
];
const UNITS = {
  "css.types.length.viewport_percentage_units_dynamic": /\ddv(h|w|i|b|min|max)\b/,
  "css.types.length.viewport_percentage_units_small": /\dsv(h|w|i|b|min|max)\b/,
  "css.types.length.viewport_percentage_units_large": /\dlv(h|w|i|b|min|max)\b/,
  "css.types.length.container_query_length_units": /\dcq(h|w|i|b|min|max)\b/,
};

const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, match]) => match);

function possibleNames(node) {
  // Names with a vendor prefix are meant for one browser, and are left out.
  if (node.type === "atrule") return [`css.at-rules.${node.name}`];
  if (node.type === "rule") return matches(node.selector, /:([a-z][a-z-]*)/g).map((name) => `css.selectors.${name}`);
  if (node.type !== "decl" || /^-[a-z]/.test(node.prop)) return [];
  const { prop, value } = node;
  return [
    `css.properties.${prop}`,
    ...matches(value, /(?<![\w-])([a-z][a-z-]*)(?![\w(-])/g).map((keyword) => `css.properties.${prop}.${keyword}`),
    ...matches(value, /([a-z-]+)\(/g).flatMap((name) => FUNCTION_GROUPS.map((group) => `css.types.${group}${name}`)),
    ...matches(value, /\d([a-z]+)\b/g).map((unit) => `css.types.length.${unit}`),
    ...Object.keys(UNITS).filter((feature) => UNITS[feature].test(value)),
  ];
}

/** Each use as `{file, line, feature}`. */
export function styleFeatures(file) {
  const uses = [];
  postcss.parse(readFileSync(file, "utf8"), { from: file }).walk((node) => {
    for (const feature of possibleNames(node).filter(entryOf))
      uses.push({ file, line: node.source.start.line, feature });
  });
  return uses;
}
