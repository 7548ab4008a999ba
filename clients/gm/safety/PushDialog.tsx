import { mdiSend } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr, trn } from "../../common/i18n/translate";
import { goToInstallPage } from "../../common/push/homeScreen";
import { PushSetting } from "../../common/push/PushSetting";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { HostSession } from "../session/hostSession";
import { pushStatusOf } from "./pushStatus";

/** Long enough to lock the phone. */
const TEST_DELAY_SECONDS = 5;

const statuses = () => ({
  on: tr("An SOS is sent to this device, even when it is locked."),
  failing: tr("The server could not get the last notification to this device. Do not count on it for an SOS."),
  off: tr("An SOS will not reach this device while it is locked."),
});

/** Turns this device's notifications on or off, and tests them. */
export function PushDialog({ host, onClose }: { host: HostSession; onClose(): void }) {
  const { own, others } = pushStatusOf(host);
  const [tested, setTested] = useState(false);
  const test = async () => {
    const pushId = host.push.id.peek() ?? "";
    setTested(await host.command({ type: "test_push", pushId, delaySeconds: TEST_DELAY_SECONDS }));
  };
  return (
    <Dialog title={tr("Notifications")} onClose={onClose}>
      <Notice tone={own === "on" ? "accent" : "warning"}>
        <strong>{statuses()[own]}</strong>
        {others > 0 && (
          <p>
            {trn(
              "It is sent to {count} other device of this session's hosts.",
              "It is sent to {count} other devices of this session's hosts.",
              others,
            )}
          </p>
        )}
      </Notice>
      {own !== "off" && (
        <>
          <p>
            {tr(
              "It comes as an ordinary notification, and repeats for 10 minutes or until a host answers. Silent mode, Do Not Disturb or battery saving can hide it, so test it as you will carry the phone.",
            )}
          </p>
          <Button look="primary" icon={mdiSend} onClick={test}>
            {tr("Send a test")}
          </Button>
          {tested && (
            <Notice>
              {trn(
                "Lock this device now. The test is sent after {count} second.",
                "Lock this device now. The test is sent after {count} seconds.",
                TEST_DELAY_SECONDS,
              )}
            </Notice>
          )}
        </>
      )}
      <PushSetting push={host.push} onInstall={() => goToInstallPage("host", host.code, host.token)} />
    </Dialog>
  );
}
