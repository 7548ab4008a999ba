import { tr } from "../../common/i18n/translate";
import { goToInstallPage } from "../../common/push/homeScreen";
import { PushSetting } from "../../common/push/PushSetting";
import type { PhoneSession } from "../session/phoneSession";
import { isPracticePhone } from "../shell/DeviceNotices";
import { Card } from "../shell/Page";

/** Notifications for a locked phone. With `offerOnly` it shows only while the player could turn them on. */
export function PushCard({ phone, offerOnly }: { phone: PhoneSession; offerOnly?: boolean }) {
  const state = phone.push.state.value;
  if (isPracticePhone || state === "server_off") return null;
  if (offerOnly && state !== "off" && state !== "needs_home_screen") return null;
  const { code, token = "" } = phone.credentials;
  return (
    <Card title={tr("If your phone locks")}>
      <p>
        {state === "on"
          ? tr("Notifications are on. They tell you when your host calls or the game needs you.")
          : tr("A notification can tell you when your host calls or the game needs you.")}
      </p>
      <PushSetting push={phone.push} onInstall={() => goToInstallPage("player", code, token)} />
    </Card>
  );
}
