import { mdiFileImportOutline } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { messageOf, requestJson } from "../../../common/connection/http";
import type { Imported } from "../../../common/messages";
import { Button } from "../../../common/ui/Button";
import { Dialog } from "../../../common/ui/Dialog";
import { Notice } from "../../../common/ui/Notice";
import type { DeskProps } from "../../props";
import { Finds } from "./FeatureList";
import "./import.css";

const MOST_BYTES = 20 * 1024 * 1024;

interface Reading {
  file: File;
  /** What is in it, or why it cannot be read. */
  outcome?: Imported | string;
}

export function ImportButton({ gm, view }: DeskProps) {
  const picker = useRef<HTMLInputElement>(null);
  const [reading, setReading] = useState<Reading | null>(null);
  const close = () => setReading(null);

  const read = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    // Otherwise choosing the same file again, once it is mended, would go unnoticed.
    input.value = "";
    if (!file) return;
    setReading({ file });
    const outcome =
      file.size > MOST_BYTES
        ? "The file is larger than the limit of 20 MiB. Export only the part that you need."
        : await requestJson<Imported>(`/api/sessions/${gm.code}/import`, { token: gm.token, body: file }).catch(
            messageOf,
          );
    setReading((now) => (now?.file === file ? { file, outcome } : now));
  };

  const { file, outcome } = reading ?? {};
  const isUseless = typeof outcome === "string" || (outcome && outcome.outlines.length + outcome.points.length === 0);
  const chooseAnother = () => {
    close();
    picker.current?.click();
  };
  return (
    <>
      <Button icon={mdiFileImportOutline} onClick={() => picker.current?.click()}>
        Import a file
      </Button>
      {/* No `accept`: phones do not know .gpx and .kml, and would grey them out. */}
      <input ref={picker} type="file" hidden onChange={(event) => read(event.currentTarget)} />
      {file && (
        <Dialog title={file.name} onClose={close}>
          {outcome === undefined && <p role="status">Reading the file…</p>}
          {typeof outcome === "string" && <Notice tone="danger">{outcome}</Notice>}
          {typeof outcome === "object" && <Finds gm={gm} view={view} imported={outcome} onDone={close} />}
          {isUseless && (
            <Button look="primary" icon={mdiFileImportOutline} onClick={chooseAnother}>
              Choose another file
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
