import type { GmView } from "../common/game/view";
import type { HostSession } from "./session/hostSession";

/** The props of most console components: `view` to render, and `host` to send commands through. */
export interface ConsoleProps {
  host: HostSession;
  view: GmView;
}
