import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { formatNames } from "../../common/format";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { ClassListEntry, ClassListPreview } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { ListedNames } from "./ListedNames";

const PREVIEW_DELAY_MS = 300;

type LastColumn = "team" | "name";
const lastColumns = (): { value: LastColumn; label: string }[] => [
  { value: "team", label: tr("Last column: team") },
  { value: "name", label: tr("Last column: surname") },
];

/** With headings and commas, which read back without a guess and can be typed, as a tab cannot. */
function asText(listed: ClassListEntry[]): string {
  const quoted = (cell: string) => (/[,"]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const rows = listed.map(({ name, team }) => (team ? [name, team] : [name]).map(quoted).join(", "));
  // A translation must be a heading that `wage/courses/sheets/words.toml` lists under `class_list`.
  const headings = [trc("class list heading", "Name"), trc("class list heading", "Team")];
  return listed.length > 0 ? [headings.join(", "), ...rows, ""].join("\n") : "";
}

export function ClassListDialog({ host, onClose }: ConsoleProps & { onClose(): void }) {
  const [text, setText] = host.drafts.field("classList", asText(host.group.value?.classList ?? []));
  const [lastColumn, setLastColumn] = useState<LastColumn>();
  const [preview, setPreview] = useState<ClassListPreview>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const [found, refusal] = await host.send({ type: "set_class_list", text, lastColumn, preview: true }).then(
        (reply) => [reply.classList, undefined] as const,
        (error) => [undefined, errorMessage(error)] as const,
      );
      if (!isCurrent) return;
      setPreview(found);
      setFailure(refusal);
    }, PREVIEW_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [host, text, lastColumn]);

  const save = async () => {
    try {
      await host.send({ type: "set_class_list", text, lastColumn });
      setText(null);
      onClose();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  };

  const count = preview?.names.length ?? 0;
  const hasTeams = preview?.names.some(({ team }) => team);
  return (
    <Dialog title={tr("Class list")} onClose={onClose}>
      <Field label={tr("Names")} note={tr("one on each line, then any team")}>
        <textarea
          class="class-list-text"
          rows={6}
          spellcheck={false}
          autocomplete="off"
          placeholder={tr("Copy the columns from a spreadsheet, or type:\nAda L, Foxes\nBen K, Owls")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </Field>
      {(preview ? preview.isGuess : failure) && (
        <SegmentedControl
          label={tr("What the last column is")}
          choices={lastColumns()}
          value={lastColumn ?? (hasTeams ? "team" : "name")}
          onChange={setLastColumn}
        />
      )}
      {preview && <Understood {...preview} />}
      <p class="hint">
        {tr(
          "Anyone who scans your QR code or opens your link sees the names that are still free, so first names and initials are best. The list is not saved with the venue.",
        )}
      </p>
      <div class="dialog-foot stack">
        {failure && <Notice tone="danger">{failure}</Notice>}
        <Button look="primary" disabled={!text.trim() || Boolean(preview?.problems.length)} onClick={save}>
          {count > 0 ? trn("Use {count} name", "Use {count} names", count) : tr("Use the list")}
        </Button>
      </div>
    </Dialog>
  );
}

function Understood({ names, problems, newTeams, removedTeams, unknownTeams }: ClassListPreview) {
  return (
    <>
      {problems.length > 0 && (
        <Notice tone="danger">
          {problems.map(({ row, message }) => (
            <p key={row}>{tr("Row {row}: {problem}", { row, problem: message })}</p>
          ))}
        </Notice>
      )}
      {newTeams.length > 0 && (
        <Notice>
          {removedTeams.length > 0
            ? trn(
                "This makes {count} team: {teams}, in place of {oldTeams}.",
                "This makes {count} teams: {teams}, in place of {oldTeams}.",
                newTeams.length,
                { teams: formatNames(newTeams, 6), oldTeams: formatNames(removedTeams) },
              )
            : trn("This makes {count} team: {teams}.", "This makes {count} teams: {teams}.", newTeams.length, {
                teams: formatNames(newTeams, 6),
              })}
        </Notice>
      )}
      {unknownTeams.length > 0 && (
        <Notice tone="warning">
          {tr("This game has no team called {teams}, and cannot be given one now. The names still work.", {
            teams: formatNames(unknownTeams),
          })}
        </Notice>
      )}
      <ListedNames label={tr("Names found")} names={names} />
    </>
  );
}
