import type { PhoneView } from "../common/game/view";
import type { PhoneSession } from "./session/phoneSession";

/** The props of most in-game components: `view` to render, and `phone` to act through. */
export interface GameProps {
  phone: PhoneSession;
  view: PhoneView;
}
