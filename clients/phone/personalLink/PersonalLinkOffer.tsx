import { mdiLinkVariant } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";
import { isPracticePhone } from "../shell/DeviceNotices";
import { showSheet } from "../shell/navigation";
import "./personalLink.css";

/** In a game of this length, some players will change phones or lose their browser's data, with no host nearby. */
const LONG_GAME_MS = 6 * 3600 * 1000;

/** Offers the personal link in a long game, until the player has seen it or declined. */
export function PersonalLinkOffer({ phone, view: { setup, world } }: GameProps) {
  const [answered, setAnswered] = phone.drafts.field("personal link offered", false);
  const untilStartMs = setup.startsAt ? Math.max(0, Date.parse(setup.startsAt) - Date.now()) : 0;
  const isLong = untilStartMs + (world.remainingMs ?? 0) >= LONG_GAME_MS && world.status !== "ended";
  if (!isLong || answered || !phone.live || world.recall || isPracticePhone) return null;
  // `personalLink` is read so that the offer goes when the link arrives.
  if (phone.personalLink.value !== undefined || phone.credentials.linkToken) return null;
  return (
    <Notice tone="accent" icon={mdiLinkVariant}>
      <strong>{tr("This is a long game.")}</strong>{" "}
      {tr("Save your personal link, to get back in from any phone or browser.")}
      <div class="row personal-link-offer">
        <Button look="quiet" onClick={() => setAnswered(true)}>
          {tr("Not now")}
        </Button>
        <Button look="primary" onClick={() => showSheet({ kind: "personalLink" })}>
          {tr("Get my link")}
        </Button>
      </div>
    </Notice>
  );
}
