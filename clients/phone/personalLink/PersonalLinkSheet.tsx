import { useEffect, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";
import { closeSheet } from "../shell/navigation";

/** Asks the server for the personal link, and shows it. Its contents are left out of the first load. */
export function PersonalLinkSheet({ phone, view }: GameProps) {
  const [loaded, setLoaded] = useState<typeof import("./PersonalLink")>();
  const [link, live] = [phone.personalLink.value, phone.live];
  useEffect(() => {
    import("./PersonalLink").then(setLoaded, () => {});
    if (live) phone.send({ type: "personal_link" });
  }, [phone, live]);
  return (
    <Dialog title={tr("Your personal link")} onClose={closeSheet}>
      {loaded && link !== undefined ? (
        <loaded.PersonalLink phone={phone} view={view} link={link} />
      ) : (
        <Notice>{live ? tr("Getting your link…") : tr("Your link will show once this phone has a signal.")}</Notice>
      )}
    </Dialog>
  );
}
