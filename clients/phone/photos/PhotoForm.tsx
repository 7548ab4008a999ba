import { mdiCamera, mdiImageOutline, mdiQrcodeScan, mdiSend, mdiTimerSand, mdiWifiOff } from "@mdi/js";
import { formatCount } from "../../common/format";
import { PickPictureButton } from "../../common/pictures/PickPictureButton";
import { StoredPicture } from "../../common/pictures/StoredPicture";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { Offer, ZoneLook } from "../../common/wire";
import { Hint } from "../actions/Hint";
import type { GameProps } from "../props";
import { closeSheet, sheet, showSheet } from "../shell/navigation";

/** The form for a zone's photo task. `zone` is as it was when the form opened, since it may be hidden by now. */
export function PhotoForm({ phone, view, offer, zone }: GameProps & { offer: Offer; zone: ZoneLook }) {
  const zoneNow = view.world.zones.find(({ id }) => id === zone.id);
  const unsent = phone.photos.unsent.value.get(zone.id);
  const earlier = view.world.you.photos?.find(({ zoneId }) => zoneId === zone.id);
  const attemptsLeft = zoneNow?.attemptsLeft ?? 0;
  const pick = (file: File) => phone.photos.pick(zone.id, file);

  const send = async () => {
    const error = await phone.photos.send(zone.id);
    const open = sheet.peek();
    const isOpen = open?.kind === "photo" && open.zone.id === zone.id;
    if (isOpen && !error) closeSheet();
    else if (!isOpen && error) phone.notifications.error(`Your photo was not sent. ${error}`);
  };
  return (
    <Dialog title={`${offer.label}: ${zone.label}`} onClose={closeSheet} ignoreBackdrop>
      <div class="stack action-form">
        {zone.picture && !unsent && (
          <StoredPicture access={phone.credentials} path={`pictures/${zone.picture}`} label="The task's picture" />
        )}
        <p class="prompt">{zone.prompt || "Take a photo here."}</p>
        <Hint zone={zoneNow} />
        {unsent && (
          <div class="picture-frame">
            <img src={unsent.previewUrl} alt="What you are about to send" />
          </div>
        )}
        {!unsent && earlier?.status === "waiting" && (
          <Notice icon={mdiTimerSand}>{earlier.playerName}'s photo is waiting for your host.</Notice>
        )}
        {!unsent && earlier?.status === "rejected" && (
          <Notice tone="warning">
            Your host rejected the last photo{earlier.comment ? `: ${earlier.comment}` : "."}
          </Notice>
        )}
        <p class="hint">
          Only your {view.world.you.teamId && "team and your "}host will see it.
          {attemptsLeft > 0 && ` ${formatCount(attemptsLeft, "attempt")} left.`}
        </p>
        {!phone.live && view.setup.latePlay && (
          <Notice icon={mdiWifiOff}>No connection, so the photo is saved, and your host sees it later.</Notice>
        )}
        {unsent?.error && <Notice tone="danger">{unsent.error}</Notice>}
        {unsent && (
          <Button look="signal" large icon={mdiSend} disabled={unsent.sending} onClick={send}>
            {unsent.sending ? "Sending…" : "Send the photo"}
          </Button>
        )}
        <PickPictureButton
          camera
          look={unsent ? "plain" : "signal"}
          large={!unsent}
          icon={mdiCamera}
          disabled={unsent?.sending}
          onPick={pick}
        >
          {unsent || earlier ? "Take another" : "Take a photo"}
        </PickPictureButton>
        <PickPictureButton look="quiet" icon={mdiImageOutline} disabled={unsent?.sending} onPick={pick}>
          Choose from your pictures
        </PickPictureButton>
        {zone.scan && !unsent && (
          <Button look="quiet" icon={mdiQrcodeScan} onClick={() => showSheet({ kind: "form", offer })}>
            Found a code? Scan it
          </Button>
        )}
      </div>
    </Dialog>
  );
}
