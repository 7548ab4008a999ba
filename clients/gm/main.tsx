import "../common/style/base.css";
import { render } from "preact";
import { App } from "./App";
import { readRoute } from "./route";

readRoute();
addEventListener("popstate", readRoute);
render(<App />, document.getElementById("app") as HTMLElement);
