import { Button } from "../common/ui/Button";
import { Notice } from "../common/ui/Notice";
import { Splash } from "../common/ui/Splash";
import "./install.css";

export function InstallSteps({ isHost, code }: { isHost: boolean; code: string }) {
  const back = isHost ? `/gm#${new URLSearchParams({ code })}` : `/j/${encodeURIComponent(code)}`;
  return (
    <Splash title="Put WAGE on your home screen">
      <ol class="install-steps stack">
        <li>
          On this page, tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
        </li>
        <li>
          Open the new icon. {isHost ? `It opens the console of ${code}.` : `You are still you, in game ${code}.`}
        </li>
        <li>
          There, {isHost ? "tap More, then Notifications, and" : "open Settings and"} tap{" "}
          <strong>Turn on notifications</strong>.
        </li>
      </ol>
      <Notice tone="warning">
        Do not send this page to anyone: it {isHost ? "opens your console" : "lets them play as you"}. An SOS{" "}
        {isHost ? "does not show" : "cannot be sent"} here.
      </Notice>
      <p class="hint">
        This needs iOS 16.4 or later. Before iOS 18.4 the app cannot keep the screen on, so set Auto-Lock to Never.
      </p>
      <Button onClick={() => location.replace(back)}>Back to the game</Button>
    </Splash>
  );
}
