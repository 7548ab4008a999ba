import { mdiCrosshairsGps, mdiMapMarkerRadius, mdiWhistle } from "@mdi/js";
import { useState } from "preact/hooks";
import { stageOf, takesPositions } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import type { LatLng } from "../../common/wire";
import { locateHost } from "../locateHost";
import type { ConsoleProps } from "../props";
import { meetingPlaceWarnings } from "./meetingPlace";

const defaultText = () => tr("Come back to the meeting place now.");
const MAX_TEXT_LENGTH = 200;

export function RecallButton(props: ConsoleProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={mdiWhistle} onClick={() => setAsking(true)}>
        {trc("button: call everyone to a meeting place", "Call back")}
      </Button>
      {asking && <RecallDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

export function RecallDialog({ host, view, onClose }: ConsoleProps & { onClose(): void }) {
  const [text, setText] = host.drafts.field("recall", view.world.recall?.text ?? defaultText());
  const call = async ({ lat, lng }: LatLng) => {
    if (await host.command({ type: "recall", lat, lng, text: text.trim() || defaultText() })) {
      setText(null);
      host.ui.openTab("game");
    }
    onClose();
  };
  const propose = (place: LatLng, accuracyMeters?: number) => {
    const warnings = meetingPlaceWarnings(host.view.peek() ?? view, place, accuracyMeters);
    if (warnings.length === 0) return call(place);
    onClose();
    host.confirmation.value = {
      title: tr("Send everyone there?"),
      text: warnings.join(" "),
      yes: tr("Meet there"),
      onYes: () => call(place),
    };
  };
  const callHere = async () => {
    const here = await locateHost();
    if (typeof here === "string") return host.toaster.show(here, "error");
    return propose({ lat: here.latitude, lng: here.longitude }, here.accuracy);
  };
  const callThere = () => {
    onClose();
    host.ui.pick({ prompt: tr("Tap the meeting place"), onPick: propose });
  };
  return (
    <Dialog title={tr("Call everyone back")} onClose={onClose}>
      <p>
        {takesPositions(view)
          ? tr("Every phone points to the meeting place, and you see who has arrived.")
          : tr("Every phone shows the meeting place, and you tick off those who arrive.")}
        {stageOf(view) === "running" && ` ${tr("The game pauses.")}`}
      </p>
      <Field label={tr("What to tell them")}>
        <input value={text} maxLength={MAX_TEXT_LENGTH} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <div class="stack">
        <Button look="primary" icon={mdiCrosshairsGps} onClick={callHere}>
          {tr("Meet where I am")}
        </Button>
        <Button icon={mdiMapMarkerRadius} onClick={callThere}>
          {tr("Choose on the map")}
        </Button>
      </div>
    </Dialog>
  );
}
