import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { GpsNotice } from "../position/GpsNotice";
import type { PhoneSession } from "../session/phoneSession";
import "./screens.css";

export function WaitingRoom({ phone }: { phone: PhoneSession }) {
  return (
    <Splash title={`Nearly in, ${phone.credentials.name}`}>
      <p class="waiting" role="status">
        Waiting for your host to let you in
      </p>
      <p>They have your name. Keep this page open, and give them a wave.</p>
      {!phone.live && <Notice tone="warning">No connection. This phone keeps trying, and keeps its place.</Notice>}
      <GpsNotice phone={phone} />
      <Button onClick={() => phone.leave()}>Cancel</Button>
    </Splash>
  );
}
