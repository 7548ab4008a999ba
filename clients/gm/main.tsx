import "../common/style/base.css";
import { render } from "preact";
import { App } from "./App";
import { readAddress } from "./route";

readAddress();
addEventListener("popstate", readAddress);
render(<App />, document.getElementById("app") as HTMLElement);
