import { mdiBellOff, mdiBellRing, mdiCellphoneArrowDown } from "@mdi/js";
import { tr } from "../i18n/translate";
import { Button } from "../ui/Button";
import { Notice } from "../ui/Notice";
import type { PushClient, PushState } from "./pushClient";

const REASONS: Partial<Record<PushState, () => string>> = {
  unknown: () => tr("Notifications are not available just now. A private window cannot get them."),
  server_off: () => tr("Notifications are switched off on this server."),
  unsupported: () =>
    tr("This browser cannot get notifications. Use Chrome or Firefox, or on an iPhone iOS 16.4 or later."),
  needs_home_screen: () =>
    tr("An iPhone gets notifications only if WAGE is on its home screen. That needs iOS 16.4 or later."),
  blocked: () => tr("Notifications are blocked for this site. Allow them in the browser's or the phone's settings."),
};

/** The button that turns notifications on or off, or the reason why there is none. */
export function PushSetting({ push, onInstall }: { push: PushClient; onInstall(): void }) {
  const [state, problem] = [push.state.value, push.problem.value];
  return (
    <>
      {REASONS[state] && <p class="hint">{REASONS[state]()}</p>}
      {problem && <Notice tone="warning">{problem}</Notice>}
      {state === "needs_home_screen" && (
        <Button icon={mdiCellphoneArrowDown} onClick={onInstall}>
          {tr("Show me how")}
        </Button>
      )}
      {(state === "on" || state === "off") && (
        <Button
          icon={state === "on" ? mdiBellOff : mdiBellRing}
          toggles={state}
          onClick={() => (state === "on" ? push.turnOff() : push.turnOn())}
        >
          {state === "on" ? tr("Turn off notifications") : tr("Turn on notifications")}
        </Button>
      )}
    </>
  );
}
