import { mdiCellphoneLock, mdiVolumeOff } from "@mdi/js";
import { signal } from "@preact/signals";
import { audible, turnSoundOn } from "../../common/device/audio";
import { wakeLockAdvice } from "../../common/device/wakeLock";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";

/** The page cannot tell whether the host has followed the advice, so they can dismiss it. */
const dismissedAdvice = signal<string | null>(null);

/** Says what on this device would make the host miss an SOS: no sound, or a screen that may lock. */
export function AlarmWarnings() {
  const advice = wakeLockAdvice.value;
  const dismiss = () => {
    dismissedAdvice.value = advice;
  };
  return (
    <>
      {!audible.value && (
        <div class="alert-line row" data-tone="warning">
          <Icon path={mdiVolumeOff} />
          <p class="grow">
            <strong>{tr("Sound is off")}</strong> {tr("An SOS would be silent")}
          </p>
          <Button onClick={turnSoundOn}>{tr("Turn it on")}</Button>
        </div>
      )}
      {advice && advice !== dismissedAdvice.value && (
        <div class="alert-line row" data-tone="warning">
          <Icon path={mdiCellphoneLock} />
          <p class="grow">
            <strong>{tr("This screen may lock and hide an SOS")}</strong> {advice}
          </p>
          <Button onClick={dismiss}>{tr("Got it")}</Button>
        </div>
      )}
    </>
  );
}
