import { mdiCamera, mdiImageOutline, mdiQrcodeScan, mdiSend, mdiTimerSand, mdiWifiOff } from "@mdi/js";
import { tr, trn } from "../../common/i18n/translate";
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
    else if (!isOpen && error) phone.notifications.error(tr("Your photo was not sent. {reason}", { reason: error }));
  };
  return (
    <Dialog title={`${offer.label}: ${zone.label}`} onClose={closeSheet} ignoreBackdrop>
      <div class="stack action-form">
        {zone.picture && !unsent && (
          <StoredPicture
            access={phone.credentials}
            path={`pictures/${zone.picture}`}
            label={tr("The task's picture")}
          />
        )}
        <p class="prompt">{zone.prompt || tr("Take a photo here.")}</p>
        <Hint zone={zoneNow} />
        {unsent && (
          <div class="picture-frame">
            <img src={unsent.previewUrl} alt={tr("What you are about to send")} />
          </div>
        )}
        {!unsent && earlier?.status === "waiting" && (
          <Notice icon={mdiTimerSand}>
            {tr("{player}'s photo is waiting for your host.", { player: earlier.playerName })}
          </Notice>
        )}
        {!unsent && earlier?.status === "rejected" && (
          <Notice tone="warning">
            {earlier.comment
              ? tr("Your host rejected the last photo: {comment}", { comment: earlier.comment })
              : tr("Your host rejected the last photo.")}
          </Notice>
        )}
        <p class="hint">
          {view.world.you.teamId ? tr("Only your team and your host will see it.") : tr("Only your host will see it.")}
          {attemptsLeft > 0 && ` ${trn("{count} attempt left.", "{count} attempts left.", attemptsLeft)}`}
        </p>
        {!phone.live && view.setup.latePlay && (
          <Notice icon={mdiWifiOff}>{tr("No connection, so the photo is saved, and your host sees it later.")}</Notice>
        )}
        {unsent?.error && <Notice tone="danger">{unsent.error}</Notice>}
        {unsent && (
          <Button look="signal" large icon={mdiSend} disabled={unsent.sending} onClick={send}>
            {unsent.sending ? tr("Sending…") : tr("Send the photo")}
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
          {unsent || earlier ? tr("Take another") : tr("Take a photo")}
        </PickPictureButton>
        <PickPictureButton look="quiet" icon={mdiImageOutline} disabled={unsent?.sending} onPick={pick}>
          {tr("Choose from your pictures")}
        </PickPictureButton>
        {zone.scan && !unsent && (
          <Button look="quiet" icon={mdiQrcodeScan} onClick={() => showSheet({ kind: "form", offer })}>
            {tr("Found a code? Scan it")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
