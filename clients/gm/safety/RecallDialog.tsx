import { mdiCrosshairsGps, mdiMapMarkerRadius, mdiWhistle } from "@mdi/js";
import { useState } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import type { LatLng } from "../../common/world";
import { locate } from "../locateHost";
import type { DeskProps } from "../props";
import { doubtsAbout } from "./meetingPlace";

const USUAL_TEXT = "Come back to the meeting place now.";
const LONGEST_TEXT = 200;

export function RecallButton(props: DeskProps) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button icon={mdiWhistle} onClick={() => setAsking(true)}>
        Call back
      </Button>
      {asking && <RecallDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

export function RecallDialog({ gm, view, onClose }: DeskProps & { onClose(): void }) {
  const [text, setText] = useState(view.world.recall?.text ?? USUAL_TEXT);
  const call = async ({ lat, lng }: LatLng) => {
    if (await gm.command({ type: "recall", lat, lng, text: text.trim() || USUAL_TEXT })) gm.desk.open("game");
    onClose();
  };
  const propose = (place: LatLng, accuracyMeters?: number) => {
    const doubts = doubtsAbout(gm.view.peek() ?? view, place, accuracyMeters);
    if (doubts.length === 0) return call(place);
    onClose();
    gm.question.value = {
      title: "Send everyone there?",
      text: doubts.join(" "),
      yes: "Meet there",
      onYes: () => call(place),
    };
  };
  const callHere = async () => {
    const here = await locate();
    if (typeof here === "string") return gm.toaster.say(here, "problem");
    return propose({ lat: here.latitude, lng: here.longitude }, here.accuracy);
  };
  const callThere = () => {
    onClose();
    gm.desk.pick({ prompt: "Tap the meeting place", onPick: propose });
  };
  return (
    <Dialog title="Call everyone back" onClose={onClose}>
      <p>
        Every phone points to the meeting place, and you see who has arrived.
        {stageOf(view) === "running" && " The game pauses."}
      </p>
      <Field label="What to tell them">
        <input value={text} maxLength={LONGEST_TEXT} onInput={(event) => setText(event.currentTarget.value)} />
      </Field>
      <div class="stack">
        <Button look="primary" icon={mdiCrosshairsGps} onClick={callHere}>
          Meet where I am
        </Button>
        <Button icon={mdiMapMarkerRadius} onClick={callThere}>
          Choose on the map
        </Button>
      </div>
    </Dialog>
  );
}
