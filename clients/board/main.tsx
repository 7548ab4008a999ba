import { tr } from "../common/i18n/translate";
import "../common/style/base.css";
import { render } from "preact";
import { loadCatalog } from "../common/i18n/loadCatalog";
import { BoardPage } from "./BoardPage";

// In a browser that is too old, plugins/browser-check.ts has removed the element.
const root = document.getElementById("app");
if (root) {
  const link = new URLSearchParams(location.hash.slice(1));
  addEventListener("hashchange", () => location.reload());
  loadCatalog("gm").then(() => {
    document.title = tr("WAGE board");
    render(<BoardPage code={link.get("code") ?? ""} token={link.get("token") ?? ""} />, root);
  });
}
