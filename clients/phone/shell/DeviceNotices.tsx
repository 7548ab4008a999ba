/** Warnings that this phone is silent, or may lock. A practice phone is a frame in the console, and shows neither. */

import { mdiCellphoneLock, mdiVolumeOff } from "@mdi/js";
import { signal } from "@preact/signals";
import { audible, soundOn } from "../../common/device/audio";
import { wakeLockAdvice } from "../../common/device/wakeLock";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";

export const isPracticePhone = window.parent !== window;

/** The page cannot tell whether the player has followed the advice, so they can clear it off the map. */
const dismissedAdvice = signal<string | null>(null);

/** Shown when the browser has stopped sound that the player wants. */
export function SoundNotice() {
  if (isPracticePhone || !soundOn.value || audible.value) return null;
  return (
    <Notice tone="warning" icon={mdiVolumeOff}>
      <strong>{tr("Sound is off.")}</strong> {tr("Tap anywhere to turn it on.")}
    </Notice>
  );
}

export function ScreenLockNotice({ overMap }: { overMap?: boolean }) {
  const advice = wakeLockAdvice.value;
  if (isPracticePhone || !advice || (overMap && advice === dismissedAdvice.value)) return null;
  const dismiss = () => {
    dismissedAdvice.value = advice;
  };
  return (
    <Notice tone="warning" icon={mdiCellphoneLock}>
      <div class="row">
        <div class="grow">
          <strong>
            {overMap ? tr("Your screen may lock") : tr("Your screen may lock, and the game then loses you")}
          </strong>
          <p>{advice}</p>
        </div>
        {overMap && <Button onClick={dismiss}>{tr("Got it")}</Button>}
      </div>
    </Notice>
  );
}
