import "../common/style/base.css";
import { render } from "preact";
import { App } from "./App";
import { readRoute } from "./route";

// In a browser that is too old, plugins/browser-check.ts has removed the element.
const root = document.getElementById("app");
if (root) {
  readRoute();
  addEventListener("popstate", readRoute);
  render(<App />, root);
}
