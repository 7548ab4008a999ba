import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { GpsNotice } from "../position/GpsNotice";
import type { PhoneSession } from "../session/phoneSession";
import "./screens.css";

export function WaitingRoom({ phone }: { phone: PhoneSession }) {
  return (
    <Splash title={tr("Nearly in, {player}", { player: phone.credentials.name ?? "" })}>
      <p class="waiting" role="status">
        {tr("Waiting for your host to let you in")}
      </p>
      <p>{tr("They have your name. Keep this page open, and give them a wave.")}</p>
      {!phone.live && (
        <Notice tone="warning">{tr("No connection. This phone keeps trying, and keeps its place.")}</Notice>
      )}
      <GpsNotice phone={phone} />
      <Button onClick={() => phone.leave()}>{tr("Cancel")}</Button>
    </Splash>
  );
}
