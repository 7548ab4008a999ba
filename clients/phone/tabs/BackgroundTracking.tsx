import { mdiCellphoneLock } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { PhoneSession } from "../session/phoneSession";
import "./tabs.css";

const notices = () =>
  ({
    heard: { tone: "accent", text: tr("The game hears your tracker. Turn it off when you go home.") },
    silent: { tone: "warning", text: tr("Your tracker has gone quiet. Open it, and check that it is on.") },
    mistimed: {
      tone: "warning",
      text: tr("Your tracker's positions have the wrong time. Set your clock to automatic."),
    },
  }) as const;

function Status({ phone }: { phone: PhoneSession }) {
  const status = phone.tracker.status.value;
  const notice = status && notices()[status];
  return notice && <Notice tone={notice.tone}>{notice.text}</Notice>;
}

/** The button and dialog that set up a tracker app for this player. */
export function BackgroundTracking({ phone }: { phone: PhoneSession }) {
  const [open, setOpen] = useState(false);
  // The steps are left out of the first load.
  const [steps, setSteps] = useState<typeof import("./TrackerSteps")>();
  const [setup, live] = [phone.tracker.setup.value, phone.live];
  useEffect(() => {
    if (open) import("./TrackerSteps").then(setSteps, () => {});
    if (open && live) phone.send({ type: "tracker" });
  }, [phone, open, live]);
  return (
    <>
      <Status phone={phone} />
      <Button icon={mdiCellphoneLock} onClick={() => setOpen(true)}>
        {tr("Background tracking")}
      </Button>
      {open && (
        <Dialog title={tr("Background tracking")} onClose={() => setOpen(false)}>
          <p>
            {tr("A tracker app keeps you moving on the map while your phone is locked. Buttons still need this page.")}
          </p>
          {setup && steps ? <steps.TrackerSteps setup={setup} /> : <Notice>{tr("Waiting for the game…")}</Notice>}
          {phone.tracker.status.value ? (
            <Status phone={phone} />
          ) : (
            <Notice>{tr("No tracker has been heard yet.")}</Notice>
          )}
          <p class="hint">
            {tr(
              "Allow the app your precise location, all the time. Keep these links to yourself: whoever has one can move you on the map.",
            )}
          </p>
        </Dialog>
      )}
    </>
  );
}
