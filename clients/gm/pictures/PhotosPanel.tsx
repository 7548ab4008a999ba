import { mdiUndo } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { undoStatusOf } from "../log/undoStatus";
import type { ConsoleProps } from "../props";
import { DownloadPhotosButton } from "./DownloadPhotosButton";
import { PhotoJudge } from "./PhotoJudge";
import { TeamPhoto } from "./TeamPhoto";
import "./photos.css";
import { tr, trn } from "../../common/i18n/translate";

const FIRST_VERDICTS = 2;
const MORE_VERDICTS = 10;

/** The queue of photos to judge, oldest first, and the latest verdicts. */
export function PhotosPanel({ host, view }: ConsoleProps) {
  const { waiting = 0, next = [], total = 0 } = view.world.photos ?? {};
  const [skipped, setSkipped] = useState<string[]>([]);
  const [maxVerdicts, setMaxVerdicts] = useState(FIRST_VERDICTS);
  // Those that were skipped come after the rest, the one skipped longest ago first.
  const [photo] = [...next].sort((one, other) => skipped.indexOf(one.id) - skipped.indexOf(other.id));
  const skip = (id: string) => setSkipped([...skipped.filter((other) => other !== id), id]);
  const verdicts = host.log.value.filter((line) => line.photoId && undoStatusOf(line, view.world) === "stands");
  return (
    <>
      <p class="hint" role="status">
        {waiting > 0 ? trn("{count} photo to judge.", "{count} photos to judge.", waiting) : tr("No photo is waiting.")}
        {waiting > 0 && view.world.status === "ended" && ` ${tr("The result follows your verdicts.")}`}
      </p>
      {photo && (
        <PhotoJudge host={host} view={view} photo={photo} onSkip={waiting > 1 ? () => skip(photo.id) : undefined} />
      )}
      {verdicts.length > 0 && (
        <ul class="photo-verdicts" aria-label={tr("Verdicts")}>
          {verdicts.slice(0, maxVerdicts).map((line) => (
            <li key={line.key} class="row">
              <TeamPhoto host={host} photoId={line.photoId ?? ""} label={tr("The judged photo")} thumbnail />
              <span class="grow">{line.text}</span>
              <Button
                look="quiet"
                icon={mdiUndo}
                label={tr("Undo the verdict: {verdict}", { verdict: line.text })}
                onClick={() =>
                  host.pendingCorrection.open({ about: "line", direction: "undo", seq: line.seq ?? 0, line })
                }
              />
            </li>
          ))}
        </ul>
      )}
      {total > 0 && (
        <div class="row">
          {verdicts.length > maxVerdicts && (
            <Button onClick={() => setMaxVerdicts(maxVerdicts + MORE_VERDICTS)}>{tr("Earlier ones")}</Button>
          )}
          <DownloadPhotosButton host={host} />
        </div>
      )}
    </>
  );
}
