import { formatNames } from "../../common/format";
import { tr, trn } from "../../common/i18n/translate";
import { Notice } from "../../common/ui/Notice";
import { ProvisionalWarning } from "../evening/ProvisionalNotice";
import { DownloadPhotosButton } from "../pictures/DownloadPhotosButton";
import type { ConsoleProps } from "../props";
import { namesOf } from "../safety/rollCall";

/** Who and what would be lost with the session. Every button that deletes one shows this first. */
export function ClosingWarnings({ host, view }: ConsoleProps) {
  const calling = host.alerts.activeSos.value.map(({ name }) => name);
  const out = namesOf(host.rollCall.stillOut(view));
  const photos = host.group.value?.photos;
  return (
    <>
      {calling.length > 0 && (
        <Notice tone="danger">{tr("An SOS is still open: {names}.", { names: formatNames(calling, Infinity) })}</Notice>
      )}
      {out.length > 0 && (
        <Notice tone="warning">
          {tr(
            "Still out, as far as you have counted: {names}. Once it is closed you cannot see them or call them back, and they cannot send an SOS.",
            { names: formatNames(out, 12) },
          )}
        </Notice>
      )}
      <ProvisionalWarning host={host} view={view} />
      {view.setup.unsavedVenue && (
        <Notice tone="warning">
          {tr("Your changes to the map are not saved. To keep them, first press Save venue, under Save and print.")}
        </Notice>
      )}
      {photos && (
        <>
          <Notice tone="warning">
            {trn("This also deletes {count} photo.", "This also deletes {count} photos.", photos)}
          </Notice>
          <DownloadPhotosButton host={host} />
        </>
      )}
    </>
  );
}
