import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import oldest from "../compat/browsers.json" with { type: "json" };

/**
 * Tests for features that arrived in the oldest supported versions, by MDN's names. A feature is a surer sign than the
 * user agent, which in-app browsers rewrite.
 */
export const PROBES = {
  "javascript.builtins.Object.hasOwn": "Object.hasOwn",
  "api.HTMLDialogElement": "window.HTMLDialogElement",
};

/** In ES5 and not a module, so that any browser runs it. It runs before the app, which is deferred. */
const SCRIPT = `if (${Object.values(PROBES).join(" && ")}) {
  document.body.removeChild(document.getElementById("old-browser"));
} else {
  document.body.removeChild(document.getElementById("app"));
  document.getElementById("old-browser").removeAttribute("hidden");
}
`;
/** A file, because the content security policy forbids inline scripts. */
const FILE_NAME = `assets/browser-check-${createHash("sha256").update(SCRIPT).digest("hex").slice(0, 8)}.js`;

const MESSAGE = `
      <h1>This browser is too old</h1>
      <p>WAGE needs one of these, or anything newer:</p>
      <ul>
        <li>iOS ${oldest.safari_ios} on an iPhone or iPad</li>
        <li>Chrome ${oldest.chrome} or Firefox ${oldest.firefox} on Android or a computer</li>
        <li>Safari ${oldest.safari} on a Mac</li>
      </ul>
      <p>Update this device, or open the same link in a newer browser. On an iPhone only updating iOS helps.</p>
    `;
const FOR_PLAYERS = "<p>To play now, ask a friend to add you on their phone, under <b>Sharing this phone?</b></p>";

/** Makes both apps tell a browser that is too old what they need, in place of a blank page. */
export function browserCheck(): Plugin {
  return {
    name: "browser-check",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: FILE_NAME, source: SCRIPT });
    },
    transformIndexHtml: (_, { path }) => [
      {
        tag: "div",
        attrs: { id: "old-browser", hidden: true },
        children: path.startsWith("/phone/") ? MESSAGE + FOR_PLAYERS : MESSAGE,
        injectTo: "body",
      },
      { tag: "script", attrs: { src: `/${FILE_NAME}` }, injectTo: "body" },
    ],
  };
}
