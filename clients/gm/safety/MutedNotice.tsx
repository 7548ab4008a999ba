import { mdiVolumeOff } from "@mdi/js";
import { signal } from "@preact/signals";
import { soundOn } from "../../common/device/cues";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";

/** Whether an alarm could sound. Browsers allow audio only after a tap, so a freshly reloaded console is silent. */
const audible = signal(false);
addEventListener(
  "click",
  () => {
    audible.value = soundOn.peek();
  },
  { capture: true },
);

export function MutedNotice() {
  if (audible.value) return null;
  const unmute = () => {
    soundOn.value = true;
  };
  return (
    <div class="alert-line row" data-tone="plain">
      <Icon path={mdiVolumeOff} />
      <p class="grow">An SOS would make no sound yet</p>
      <Button onClick={unmute}>Turn it on</Button>
    </div>
  );
}
