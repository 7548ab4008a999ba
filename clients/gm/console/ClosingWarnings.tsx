import { formatCount, formatNames } from "../../common/format";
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
      {calling.length > 0 && <Notice tone="danger">An SOS is still open: {formatNames(calling, Infinity)}.</Notice>}
      {out.length > 0 && (
        <Notice tone="warning">
          Still out, as far as you have counted: {formatNames(out, 12)}. Once it is closed you cannot see them or call
          them back, and they cannot send an SOS.
        </Notice>
      )}
      <ProvisionalWarning host={host} view={view} />
      {view.setup.unsavedVenue && (
        <Notice tone="warning">
          Your changes to the map are not saved. To keep them, first press Save venue, under Save and print.
        </Notice>
      )}
      {photos && (
        <>
          <Notice tone="warning">This also deletes {formatCount(photos, "photo")}.</Notice>
          <DownloadPhotosButton host={host} />
        </>
      )}
    </>
  );
}
