import type { GmView } from "../common/game/view";
import type { Gm } from "./session/hostSession";

/** What every part of the desk is given: `view` to draw, and `gm` to command through. */
export interface DeskProps {
  gm: Gm;
  view: GmView;
}
