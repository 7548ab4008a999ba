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
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { download } from "../download";
import type { Format, ReviewSource } from "../review/source";

const descriptions = (): Record<Format, { name: string; purpose: string; icon: string }> => ({
  journal: {
    name: trc("a game's file", "Journal"),
    purpose: tr("To replay in WAGE another day"),
    icon: mdiMoviePlayOutline,
  },
  csv: { name: "CSV", purpose: tr("Scores, for a spreadsheet"), icon: mdiTable },
  splits: {
    name: trc("times at checkpoints", "Splits"),
    purpose: tr("A column for each checkpoint, for a spreadsheet"),
    icon: mdiTableClock,
  },
  iof: { name: "IOF XML", purpose: tr("Results, for orienteering software"), icon: mdiCompassOutline },
  gpx: { name: "GPX", purpose: tr("Everyone's route, for a map app"), icon: mdiMapMarkerPath },
  geojson: { name: "GeoJSON", purpose: tr("Routes, for GIS software"), icon: mdiMapOutline },
  json: { name: "JSON", purpose: tr("Full results, for programmers"), icon: mdiCodeJson },
});
const scopes = () => [
  { value: false, label: tr("This game") },
  { value: true, label: tr("All games") },
];

interface Props {
  source: ReviewSource;
  /** How many the session has had. */
  games: number;
  /** Whether the game took positions. */
  hasRoutes?: boolean;
}

export function Downloads({ source, games, hasRoutes = true }: Props) {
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
        <SegmentedControl
          label={tr("Games to download")}
          choices={scopes()}
          value={everyGame}
          onChange={setEveryGame}
        />
      )}
      <label class="anonymise">
        <input
          type="checkbox"
          role="switch"
          aria-checked={anonymous}
          checked={anonymous}
          onChange={(event) => setAnonymous(event.currentTarget.checked)}
        />
        <strong>{tr("Anonymise")}</strong>
        <span class="hint">
          {hasRoutes
            ? tr(
                "Replaces names and moves the map away from your park. Turn it on before you share a file outside your group.",
              )
            : tr("Replaces names. Turn it on before you share a file outside your group.")}
        </span>
      </label>
      <Notice tone={anonymous ? "accent" : "plain"}>
        {anonymous
          ? hasRoutes
            ? tr(
                "No names, date or real coordinates. Shapes stay, so someone who knows the park may still recognise it.",
              )
            : tr("No names or date.")
          : hasRoutes
            ? tr("These files have real names. The journal and the routes show where each person went.")
            : tr("These files have real names.")}
      </Notice>
      <ul class="downloads" aria-label={tr("Downloads")}>
        {source.formats.map((format) => {
          const { name, purpose, icon } = descriptions()[format];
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
