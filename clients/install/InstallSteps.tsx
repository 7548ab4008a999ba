import type { ComponentChildren } from "preact";
import { tr, trRich } from "../common/i18n/translate";
import { Button } from "../common/ui/Button";
import { Notice } from "../common/ui/Notice";
import { Splash } from "../common/ui/Splash";
import "./install.css";

const b = (text: ComponentChildren) => <strong>{text}</strong>;

export function InstallSteps({ isHost, code }: { isHost: boolean; code: string }) {
  const back = isHost ? `/gm#${new URLSearchParams({ code })}` : `/j/${encodeURIComponent(code)}`;
  return (
    <Splash title={tr("Put WAGE on your home screen")}>
      <ol class="install-steps stack">
        <li>{trRich("On this page, tap <b>Share</b>, then <b>Add to Home Screen</b>.", { b })}</li>
        <li>
          {isHost
            ? tr("Open the new icon. It opens the console of {code}.", { code })
            : tr("Open the new icon. You are still you, in game {code}.", { code })}
        </li>
        <li>
          {isHost
            ? trRich("There, tap More, then Notifications, and tap <b>Turn on notifications</b>.", { b })
            : trRich("There, open Settings and tap <b>Turn on notifications</b>.", { b })}
        </li>
      </ol>
      <Notice tone="warning">
        {isHost
          ? tr("Do not send this page to anyone: it opens your console. An SOS does not show here.")
          : tr("Do not send this page to anyone: it lets them play as you. An SOS cannot be sent here.")}
      </Notice>
      <p class="hint">
        {tr(
          "This needs iOS 16.4 or later. Before iOS 18.4 the app cannot keep the screen on, so set Auto-Lock to Never.",
        )}
      </p>
      <Button onClick={() => location.replace(back)}>{tr("Back to the game")}</Button>
    </Splash>
  );
}
