import { mdiClose, mdiTimerSand } from "@mdi/js";
import { tr, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";

/** The team's photos that wait for the host; and a rejection, which stays since a toast is missed in a pocket. */
export function PhotoNotices({ phone, view }: GameProps) {
  const { you, status } = view.world;
  const { dismissed } = phone.photos;
  const waiting = you.photos?.filter((photo) => photo.status === "waiting") ?? [];
  const rejected = you.photos?.find((photo) => photo.status === "rejected" && !dismissed.value.includes(photo.id));
  const dismiss = (id: string) => {
    dismissed.value = [...dismissed.value, id];
  };
  return (
    <>
      {rejected && (
        <Notice tone="warning">
          <div class="row">
            <span class="grow">
              {rejected.comment
                ? tr("Your host rejected the photo from {zone}: {comment}", {
                    zone: rejected.zoneName,
                    comment: rejected.comment,
                  })
                : tr("Your host rejected the photo from {zone}.", { zone: rejected.zoneName })}
            </span>
            <Button look="quiet" icon={mdiClose} label={tr("Dismiss")} onClick={() => dismiss(rejected.id)} />
          </div>
        </Notice>
      )}
      {waiting.length > 0 && (
        <Notice icon={mdiTimerSand}>
          {waiting.length > 1
            ? trn(
                "{count} photo is waiting for your host.",
                "{count} photos are waiting for your host.",
                waiting.length,
              )
            : tr("The photo from {zone} is waiting for your host.", { zone: waiting[0]?.zoneName ?? "" })}
          {status === "ended" && ` ${tr("The result may still change.")}`}
        </Notice>
      )}
    </>
  );
}
