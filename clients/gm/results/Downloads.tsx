import {
  mdiCodeJson,
  mdiCompassOutline,
  mdiDownloadOutline,
  mdiMapMarkerPath,
  mdiMapOutline,
  mdiMoviePlayOutline,
  mdiTable,
  mdiTableClock,
} from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { download } from "../download";
import type { Format, ReviewSource } from "../review/source";

const FORMATS: Record<Format, { name: string; purpose: string; icon: string }> = {
  journal: { name: "Journal", purpose: "To replay in WAGE another day", icon: mdiMoviePlayOutline },
  csv: { name: "CSV", purpose: "Scores, for a spreadsheet", icon: mdiTable },
  splits: { name: "Splits", purpose: "A column for each checkpoint, for a spreadsheet", icon: mdiTableClock },
  iof: { name: "IOF XML", purpose: "Results, for orienteering software", icon: mdiCompassOutline },
  gpx: { name: "GPX", purpose: "Everyone's route, for a map app", icon: mdiMapMarkerPath },
  geojson: { name: "GeoJSON", purpose: "Routes, for GIS software", icon: mdiMapOutline },
  json: { name: "JSON", purpose: "Full results, for programmers", icon: mdiCodeJson },
};
const SCOPES = [
  { value: false, label: "This game" },
  { value: true, label: "All games" },
];

/** `games` is how many the session has had. */
export function Downloads({ source, games }: { source: ReviewSource; games: number }) {
  const [everyGame, setEveryGame] = useState(false);
  const [anonymous, setAnonymous] = useState(false);
  const [failed, setFailed] = useState<{ format: Format; message: string } | null>(null);
  const save = async (format: Format) => {
    setFailed(null);
    try {
      const response = await source.fetch({ format, anonymous, everyGame });
      const named = /filename="?([^";]+)/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
      download(named ?? `${anonymous ? "anonymous" : source.fileStem}-results.${format}`, await response.blob());
    } catch (failure) {
      setFailed({ format, message: errorMessage(failure) });
    }
  };
  return (
    <>
      {games > 1 && (
        <SegmentedControl label="Games to download" choices={SCOPES} value={everyGame} onChange={setEveryGame} />
      )}
      <label class="anonymise">
        <input
          type="checkbox"
          role="switch"
          aria-checked={anonymous}
          checked={anonymous}
          onChange={(event) => setAnonymous(event.currentTarget.checked)}
        />
        <strong>Anonymise</strong>
        <span class="hint">
          Replaces names and moves the map away from your park. Turn it on before you share a file outside your group.
        </span>
      </label>
      <Notice tone={anonymous ? "accent" : "plain"}>
        {anonymous
          ? "No names, date or real coordinates. Shapes stay, so someone who knows the park may still recognise it."
          : "These files have real names. The journal and the routes show where each person went."}
      </Notice>
      <ul class="downloads" aria-label="Downloads">
        {source.formats.map((format) => {
          const { name, purpose, icon } = FORMATS[format];
          return (
            <li key={format}>
              <Button look="quiet" icon={icon} onClick={() => save(format)}>
                <span class="grow">
                  {name} <span class="hint">{purpose}</span>
                </span>
                <Icon path={mdiDownloadOutline} />
              </Button>
              {failed?.format === format && <Notice tone="danger">{failed.message}</Notice>}
            </li>
          );
        })}
      </ul>
    </>
  );
}
