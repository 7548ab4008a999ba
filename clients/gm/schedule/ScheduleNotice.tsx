import { mdiCalendarClock } from "@mdi/js";
import { formatMoment } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { ConsoleProps } from "../props";

/** Above the Start button: what will happen by itself, or why the game did not start when it should have. */
export function ScheduleNotice({ host }: ConsoleProps) {
  const { opensAt, startsAt, failure } = host.group.value?.schedule ?? {};
  if (failure && startsAt) {
    return (
      <Notice tone="danger">
        <span class="row">
          <span class="grow">
            <strong>{tr("The game did not start on {dateAndTime}.", { dateAndTime: formatMoment(startsAt) })}</strong>{" "}
            {failure}
          </span>
          <Button onClick={() => host.command({ type: "schedule", startsAt: null })}>{tr("OK")}</Button>
        </span>
      </Notice>
    );
  }
  const opening =
    opensAt && Date.parse(opensAt) > Date.now()
      ? `${trc("people can join from then", "Opens {dateAndTime}.", { dateAndTime: formatMoment(opensAt) })} `
      : "";
  const start = startsAt ? tr("Starts by itself {dateAndTime}.", { dateAndTime: formatMoment(startsAt) }) : "";
  return opening || start ? <Notice icon={mdiCalendarClock}>{opening + start}</Notice> : null;
}
