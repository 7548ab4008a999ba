import { tr } from "../../common/i18n/translate";
import { Field } from "../../common/ui/Field";
import type { ConsoleProps } from "../props";
import { endsOfDays, formatDay } from "./keepUntil";

export function KeepSessionField({ host }: ConsoleProps) {
  const kept = host.group.value?.keepUntil;
  const until = kept ? new Date(kept).toISOString() : "";
  // A co-host in another time zone may have chosen a moment that is not on this list.
  const days = [
    ...new Set([...endsOfDays(new Date(), host.group.value?.maxKeepDays ?? 0).map((day) => day.toISOString()), until]),
  ]
    .filter(Boolean)
    .sort();
  return (
    <>
      <Field label={tr("Keep this session")}>
        <select
          value={until}
          onChange={(event) => host.command({ type: "keep", until: event.currentTarget.value || null })}
        >
          <option value="">{tr("While it is in use")}</option>
          {days.map((day) => (
            <option key={day} value={day}>
              {tr("Until {day}", { day: formatDay(new Date(day)) })}
            </option>
          ))}
        </select>
      </Field>
      <p class="hint">
        {until
          ? tr("The code {code} works until the end of that day, even if nobody is connected.", { code: host.code })
          : tr("An idle session closes, and the code {code} goes with it. Choose a day if you print it ahead.", {
              code: host.code,
            })}
      </p>
    </>
  );
}
