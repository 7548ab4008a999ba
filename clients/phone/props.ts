import type { PhoneView } from "../common/game/view";
import type { Phone } from "./session/phoneSession";

/** What every part of an in-game screen is given: `view` to draw, and `phone` to act through. */
export interface GameProps {
  phone: Phone;
  view: PhoneView;
}
