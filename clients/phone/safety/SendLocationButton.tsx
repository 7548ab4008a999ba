import { mdiCrosshairsGps } from "@mdi/js";
import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { PhoneSession } from "../session/phoneSession";

const OPTIONS = { enableHighAccuracy: true, maximumAge: 0, timeout: 20_000 };

const labels = () => ({
  idle: tr("Send my location"),
  finding: tr("Finding you…"),
  found: tr("Send my location again"),
  failed: tr("Try my location again"),
});

/** Repeats an SOS with one position, in a game that takes none. The SOS itself never waits for the browser's prompt. */
export function SendLocationButton({ phone }: { phone: PhoneSession }) {
  const [state, setState] = useState<keyof ReturnType<typeof labels>>("idle");
  const found = ({ coords }: GeolocationPosition) => {
    setState("found");
    if (phone.sos.status.peek())
      phone.sos.raise({ lat: coords.latitude, lng: coords.longitude, accuracyMeters: coords.accuracy });
  };
  const find = () => {
    setState(navigator.geolocation ? "finding" : "failed");
    navigator.geolocation?.getCurrentPosition(found, () => setState("failed"), OPTIONS);
  };
  return (
    <>
      {state === "failed" && <p>{tr("This phone gave no location. Say where you are in Chat.")}</p>}
      <Button icon={mdiCrosshairsGps} disabled={state === "finding"} onClick={find}>
        {labels()[state]}
      </Button>
    </>
  );
}
