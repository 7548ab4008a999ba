import { mdiCrosshairsGps, mdiRefresh } from "@mdi/js";
import { formatDistance } from "../../common/format";
import type { PhoneView } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { Phone } from "../session/phoneSession";
import { CopyButton } from "./CopyButton";
import { diagnose } from "./diagnosis";
import "./position.css";

/** For the waiting room, where the game's own limit is not known yet. */
const USUAL_ACCURACY_METERS = 50;

interface Props {
  phone: Phone;
  view?: PhoneView;
  /** Over the map: nothing while all is well, and long advice folded away. */
  brief?: boolean;
}

export function GpsNotice({ phone, view, brief }: Props) {
  const { source, seat } = phone;
  const fix = source.fix.value;
  const diagnosis = diagnose({
    userAgent: navigator.userAgent,
    problem: source.problem.value,
    silent: source.silent.value,
    fix,
    maxAccuracyMeters: view?.setup.gps.maxAccuracyMeters ?? USUAL_ACCURACY_METERS,
    fixProblem: view?.world.you.fixProblem,
  });
  if (!diagnosis) {
    return brief ? null : (
      <Notice tone="accent" icon={mdiCrosshairsGps}>
        Location found{fix?.accuracyMeters ? `, to within ${formatDistance(fix.accuracyMeters)}` : ""}.
      </Notice>
    );
  }

  const { tone, title, advice, remedy } = diagnosis;
  return (
    <Notice tone={tone}>
      {remedy ? (
        <details class="gps-advice" open={!brief}>
          <summary>{title}</summary>
          <p>{advice}</p>
          <div class="row">
            <Button icon={mdiRefresh} onClick={() => source.start()}>
              Try again
            </Button>
            {/* Another browser has none of this one's storage, so the link carries the seat. */}
            {remedy === "move" && seat.token && (
              <CopyButton label="Copy my link" text={`${location.origin}/j/${seat.code}#token=${seat.token}`} />
            )}
          </div>
        </details>
      ) : (
        <p class="gps-advice">
          <strong>{title}</strong> {advice}
        </p>
      )}
    </Notice>
  );
}
