import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { oldBrowserTexts } from "../common/device/oldBrowser.ts";
import oldest from "../compat/browsers.json" with { type: "json" };
import { catalogFor, poFiles } from "./catalogs.ts";

/**
 * Tests for features that arrived in the oldest supported versions, by MDN's names. A feature is a surer sign than the
 * user agent, which in-app browsers rewrite.
 */
export const PROBES = {
  "javascript.builtins.Object.hasOwn": "Object.hasOwn",
  "api.HTMLDialogElement": "window.HTMLDialogElement",
};

/** The message's texts in the language of this catalog. */
function textsFrom(catalog: Record<string, unknown>) {
  const translate = (text: string, values: Record<string, unknown> = {}) =>
    ((catalog[text] as string[] | undefined)?.[0] ?? text).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
  return oldBrowserTexts(translate as Parameters<typeof oldBrowserTexts>[0], oldest);
}

function messageHtml(isForPlayers: boolean): string {
  const texts = textsFrom({});
  const element = (tag: string, key: keyof typeof texts) => `<${tag} data-text="${key}">${texts[key]}</${tag}>`;
  const versions = `<ul>${element("li", "ios")}${element("li", "android")}${element("li", "mac")}</ul>`;
  const sharing = isForPlayers ? element("p", "sharing") : "";
  return element("h1", "title") + element("p", "needs") + versions + element("p", "advice") + sharing;
}

/**
 * The scripts are in ES5 and not modules, so that any browser runs them. They are files, because the content security
 * policy forbids inline scripts.
 */
function script(name: string, source: string) {
  const fileName = `assets/${name}-${createHash("sha256").update(source).digest("hex").slice(0, 8)}.js`;
  return { type: "asset", fileName, source } as const;
}

/** Puts the message in the browser's language. Only a browser that is too old loads it. */
function translationScript() {
  const byLanguage = [...poFiles()].map(([language, file]) => [
    language,
    textsFrom(catalogFor("phone", readFileSync(file))),
  ]);
  return script(
    "browser-check-texts",
    `var language = navigator.language.split("-")[0];
var texts = ${JSON.stringify(Object.fromEntries(byLanguage))}[language];
if (texts) {
  document.documentElement.lang = language;
  [].forEach.call(document.querySelectorAll("[data-text]"), function (element) {
    element.textContent = texts[element.getAttribute("data-text")];
  });
}
`,
  );
}

/** Makes both apps tell a browser that is too old what they need, in place of a blank page. */
export function browserCheck(): Plugin {
  const translation = translationScript();
  // This runs before the app, which is deferred.
  const check = script(
    "browser-check",
    `if (${Object.values(PROBES).join(" && ")}) {
  document.body.removeChild(document.getElementById("old-browser"));
} else {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("old-browser").removeAttribute("hidden");
  document.body.appendChild(document.createElement("script")).src = "/${translation.fileName}";
}
`,
  );
  return {
    name: "browser-check",
    generateBundle() {
      this.emitFile(check);
      this.emitFile(translation);
    },
    transformIndexHtml: (_, { path }) => [
      {
        tag: "div",
        attrs: { id: "old-browser", hidden: true },
        children: messageHtml(path.startsWith("/phone/")),
        injectTo: "body",
      },
      { tag: "script", attrs: { src: `/${check.fileName}` }, injectTo: "body" },
    ],
  };
}
