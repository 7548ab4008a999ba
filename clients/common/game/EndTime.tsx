import { useRef } from "preact/hooks";
import { formatMoment } from "../format";
import { tr } from "../i18n/translate";
import { expectsSilence, stageOf, type View } from "./view";

/** Snapshots arrive a little early or late, and the minute that is shown must not flicker with them. */
const STEADY_WITHIN_MS = 30_000;

/** When a running game that keeps real time will end. Only for a live view, since it counts from now. */
export function EndTime({ view }: { view: View }) {
  const shown = useRef(0);
  const { remainingMs } = view.world;
  if (remainingMs === null || stageOf(view) !== "running" || !expectsSilence(view)) return null;
  const endsAt = Date.now() + remainingMs;
  if (Math.abs(endsAt - shown.current) > STEADY_WITHIN_MS) shown.current = endsAt;
  return (
    <p class="hint">{tr("Ends {moment}", { moment: formatMoment(Math.round(shown.current / 60_000) * 60_000) })}</p>
  );
}
