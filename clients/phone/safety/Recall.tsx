import { mdiEye } from "@mdi/js";
import { takesPositions } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Notice } from "../../common/ui/Notice";
import { DirectionArrow } from "../play/DirectionArrow";
import { PhoneMap } from "../play/PhoneMap";
import type { GameProps } from "../props";
import "./safety.css";

/** The screen shown while the host has recalled everyone. It replaces the game's screen at any stage. */
export function Recall({ phone, view }: GameProps) {
  const { recall } = view.world;
  if (!recall) return null;
  return (
    <div class="play">
      <section class="objective recall row" aria-label={tr("Recall")}>
        <div class="grow" role="alert">
          <h2>{tr("Go to the meeting place")}</h2>
          {recall.text && <p>{recall.text}</p>}
        </div>
        <DirectionArrow from={phone.source.fix.value} to={recall.position} />
      </section>
      {takesPositions(view) ? (
        <Notice icon={mdiEye}>
          {phone.live
            ? tr("Your host can see where you are until everyone is back.")
            : tr("Your host cannot see where you are without a connection.")}{" "}
          {tr("Keep this page open.")}
        </Notice>
      ) : (
        <Notice>
          {tr("Your host cannot see where you are. Tell them when you arrive, or in Chat if you cannot come.")}
        </Notice>
      )}
      <div class="play-field">
        <PhoneMap phone={phone} view={view} />
      </div>
    </div>
  );
}
