import { useWakeLock } from "../common/device/wakeLock";
import { expectsSilence } from "../common/game/view";
import { tr } from "../common/i18n/translate";
import { Button } from "../common/ui/Button";
import { LoadingProgress } from "../common/ui/LoadingProgress";
import { Splash } from "../common/ui/Splash";
import type { Invitation } from "./entryLink";
import { SosBanner, SosButton, SosDialog } from "./safety/Sos";
import { Join } from "./screens/Join";
import { WaitingRoom } from "./screens/WaitingRoom";
import type { PhoneSession } from "./session/phoneSession";
import { Game } from "./shell/Game";

export function App({ phone, invitation }: { phone: PhoneSession; invitation: Invitation }) {
  const view = phone.view.value;
  useWakeLock(phone.connection.value !== null && !(view && expectsSilence(view) && !view.world.recall));
  if (view) return <Game phone={phone} view={view} />;
  if (phone.waiting.value) return <WaitingRoom phone={phone} />;
  if (phone.exitReason.value?.code === "replaced") {
    return (
      <Splash title={tr("You are playing somewhere else")}>
        <p>{tr("This player is now open in another tab or on another phone.")}</p>
        <Button look="signal" large onClick={() => phone.join({ ...phone.credentials, lastEvent: undefined })}>
          {tr("Play here instead")}
        </Button>
        <Button onClick={() => phone.disconnect()}>{tr("Join as someone else")}</Button>
      </Splash>
    );
  }
  if (phone.resuming) {
    return (
      <Splash title={tr("Getting you back in…")}>
        <p>{tr("Your place in the game is kept. This phone keeps trying until it gets through.")}</p>
        <LoadingProgress />
        <SosBanner phone={phone} />
        <div class="row">
          <Button onClick={() => phone.disconnect()}>{tr("Join another game")}</Button>
          <SosButton />
          <SosDialog phone={phone} />
        </div>
      </Splash>
    );
  }
  return <Join phone={phone} invitation={invitation} />;
}
