/** Compares MDN's compatibility data with the oldest supported browsers, which browsers.json lists by MDN's names. */

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const features = require("@mdn/browser-compat-data");
export const OLDEST = require("./browsers.json");

const compare = (a, b) => a.replace("≤", "").localeCompare(b, "en", { numeric: true });
const isNumber = (version) => typeof version === "string" && version !== "preview";

/** MDN's entry for a feature such as `api.Navigator.wakeLock`, if it has one. */
export const entryOf = (feature) => feature.split(".").reduce((parent, key) => parent?.[key], features)?.__compat;

/** Which of `browsers` lack a feature, each with the version that it needs. */
export function lacking(feature, browsers = OLDEST) {
  const { support } = entryOf(feature);
  return Object.entries(browsers).flatMap(([browser, oldest]) => {
    // The build adds vendor prefixes to CSS, but not to scripts.
    const spans = [support[browser]]
      .flat()
      .filter((span) => isNumber(span.version_added) && !span.flags)
      .filter((span) => feature.startsWith("css.") || !(span.prefix || span.alternative_name));
    const covers = ({ version_added: from, version_removed: to }) =>
      compare(from, oldest) <= 0 && !(isNumber(to) && compare(oldest, to) >= 0);
    if (spans.some(covers)) return [];
    const [first] = spans.map((span) => span.version_added).sort(compare);
    return [`${browser} ${first && compare(first, oldest) > 0 ? first : "(none)"}`];
  });
}
