import { mdiCrosshairsGps, mdiRefresh } from "@mdi/js";
import { formatDistance } from "../../common/format";
import { type PhoneView, takesPositions } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { PhoneSession } from "../session/phoneSession";
import { CopyButton } from "./CopyButton";
import { diagnose } from "./diagnosis";
import "./position.css";

/** For the waiting room, where the game's own limit is not known yet. */
const DEFAULT_ACCURACY_METERS = 50;

interface Props {
  phone: PhoneSession;
  view?: PhoneView;
  /** For use over the map: shows nothing while the GPS is fine, and collapses long advice. */
  brief?: boolean;
}

export function GpsNotice({ phone, view, brief }: Props) {
  const { source, credentials } = phone;
  if (view ? !takesPositions(view) : phone.waitsWithoutPositions.value) return null;
  const fix = source.fix.value;
  const diagnosis = diagnose({
    userAgent: navigator.userAgent,
    problem: source.problem.value,
    silent: source.silent.value,
    stopped: phone.gpsStopped,
    tracked: phone.tracker.status.value === "heard",
    fix,
    maxAccuracyMeters: view?.setup.gps.maxAccuracyMeters ?? DEFAULT_ACCURACY_METERS,
    fixProblem: view?.world.you.fixProblem,
  });
  if (!diagnosis) {
    return brief ? null : (
      <Notice tone="accent" icon={mdiCrosshairsGps}>
        {fix?.accuracyMeters
          ? tr("Location found, to within {distance}.", { distance: formatDistance(fix.accuracyMeters) })
          : tr("Location found.")}
      </Notice>
    );
  }

  const { tone, title, advice, remedy } = diagnosis;
  return (
    <Notice tone={tone}>
      {remedy ? (
        <details class="gps-advice" open={!brief || phone.gpsStopped}>
          <summary>{title}</summary>
          <p>{advice}</p>
          <div class="row">
            <Button icon={mdiRefresh} onClick={() => source.start()}>
              {tr("Try again")}
            </Button>
            {/* Another browser has none of this one's storage, so the link carries the player's token. */}
            {remedy === "move" && credentials.token && (
              <CopyButton
                label={tr("Copy my link")}
                text={`${location.origin}/j/${credentials.code}#token=${credentials.token}`}
              />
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
