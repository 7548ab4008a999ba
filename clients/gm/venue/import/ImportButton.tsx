import { mdiFileImportOutline } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { errorMessage, requestJson } from "../../../common/connection/http";
import { tr } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import { Dialog } from "../../../common/ui/Dialog";
import { Notice } from "../../../common/ui/Notice";
import type { Imported } from "../../../common/wire";
import { applyOverlay } from "../../pictures/overlay";
import type { ConsoleProps } from "../../props";
import { newStep } from "../undoSteps";
import { FeatureList } from "./FeatureList";
import { checkFileSize } from "./fileSize";
import "./import.css";

interface Reading {
  file: File;
  /** The file's features, or the message that says why it cannot be read. */
  outcome?: Imported | string;
}

export function ImportButton({ host, view }: ConsoleProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const close = () => setReading(null);

  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (!file) return;
    setReading({ file });
    const upload = async () => {
      checkFileSize(file);
      return requestJson<Imported>(`/api/sessions/${host.code}/import`, { token: host.token, body: file });
    };
    const outcome = await upload().catch(errorMessage);
    setReading((now) => (now?.file === file ? { file, outcome } : now));
  };

  const { file, outcome } = reading ?? {};
  const hasNoFeatures =
    typeof outcome === "string" || (outcome && outcome.outlines.length + outcome.points.length === 0);
  const drawAsMap = (kmz: File) =>
    applyOverlay(host, kmz, newStep()).then(close, (refusal) =>
      setReading({ file: kmz, outcome: errorMessage(refusal) }),
    );
  const chooseAnother = () => {
    close();
    picker.current?.click();
  };
  return (
    <>
      <Button icon={mdiFileImportOutline} onClick={() => picker.current?.click()}>
        {tr("Import a file")}
      </Button>
      {/* No `accept`: phones do not know .gpx and .kml, and would grey them out. */}
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {file && (
        <Dialog title={file.name} onClose={close} ignoreBackdrop>
          {outcome === undefined && <p role="status">{tr("Reading the file…")}</p>}
          {typeof outcome === "string" && <Notice tone="danger">{outcome}</Notice>}
          {typeof outcome === "object" && outcome.overlay && (
            <Button onClick={() => drawAsMap(file)}>{tr("Draw its picture as the map")}</Button>
          )}
          {typeof outcome === "object" && <FeatureList host={host} view={view} imported={outcome} onDone={close} />}
          {hasNoFeatures && (
            <Button look="primary" icon={mdiFileImportOutline} onClick={chooseAnother}>
              {tr("Choose another file")}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
