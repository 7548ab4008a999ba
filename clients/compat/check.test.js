import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PROBES } from "../plugins/browser-check.ts";
import { lacking, OLDEST } from "./support.js";

function check(files) {
  const root = mkdtempSync(join(tmpdir(), "compat-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, "app"));
  const compilerOptions = { lib: ["ESNext", "DOM"], moduleDetection: "force" };
  writeFileSync(join(root, "tsconfig.json"), JSON.stringify({ compilerOptions, include: ["app"] }));
  for (const [name, lines] of Object.entries(files)) writeFileSync(join(root, "app", name), lines.join("\n"));
  return spawnSync(process.execPath, ["compat/check.js", root], { encoding: "utf8" });
}

const NEW_SCRIPT = {
  "[1].toSorted();": "javascript.builtins.Array.toSorted",
  "(list: readonly number[]) => list.findLast(Boolean);": "javascript.builtins.Array.findLast",
  "Object.groupBy([], String);": "javascript.builtins.Object.groupBy",
  "const { withResolvers } = Promise;": "javascript.builtins.Promise.withResolvers",
  "new Intl.Segmenter();": "javascript.builtins.Intl.Segmenter",
  "structuredClone(1);": "api.structuredClone",
  "window.requestIdleCallback(() => {});": "api.Window.requestIdleCallback",
  "new OffscreenCanvas(1, 1);": "api.OffscreenCanvas",
  "AbortSignal.timeout(1);": "api.AbortSignal.timeout_static",
  'document.querySelector("div")?.showPopover();': "api.HTMLElement.showPopover",
  "document.body.ariaBrailleLabel;": "api.Element.ariaBrailleLabel",
  "/(?<=a)b/;": "javascript.regular_expressions.lookbehind_assertion",
};
const NEW_STYLE = {
  "@container (width > 1px) {}": "css.at-rules.container",
  "a:popover-open {}": "css.selectors.popover-open",
  "a { field-sizing: inherit }": "css.properties.field-sizing",
  "a { grid-template-rows: subgrid }": "css.properties.grid-template-rows.subgrid",
  "a { --tint: color-mix(in srgb, red, blue) }": "css.types.color.color-mix",
  "a { height: 100dvh }": "css.types.length.viewport_percentage_units_dynamic",
};

test("each feature that is too new fails the check, and nothing else does", { timeout: 60_000 }, () => {
  const { status, stderr } = check({
    "new.css": Object.keys(NEW_STYLE),
    "new.ts": Object.keys(NEW_SCRIPT),
    "old.ts": ["[1].at(-1);", "({ toSorted() {} }).toSorted();", "navigator.vibrate?.(1);"],
    "coping.ts": ["// compat-ignore api.structuredClone: tested for first", "structuredClone(1);"],
  });
  const expected = (file, cases) => Object.values(cases).map((feature, index) => `${file}:${index + 1}: ${feature}`);
  expect(stderr.match(/\w+\.\w+:\d+: \S+/g)).toEqual([
    ...expected("new.ts", NEW_SCRIPT),
    ...expected("new.css", NEW_STYLE),
  ]);
  expect(status).toBe(1);
});

test.each(Object.entries(OLDEST))(
  "the page's own check admits %s %s, and not the version before",
  (browser, oldest) => {
    const admits = (version) => Object.keys(PROBES).every((name) => lacking(name, { [browser]: version }).length === 0);
    expect([admits(oldest), admits((oldest - 0.1).toFixed(1))]).toEqual([true, false]);
  },
);
