import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import type { DraftField } from "../../common/device/drafts";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { RulesetCard } from "../../common/wire";
import { freeName } from "./rulesets";

interface Props {
  title: string;
  label: string;
  note?: string;
  name: DraftField<string>;
  /** The library's games, whose names a copy must not take. */
  cards: RulesetCard[];
  /** Rejects with the server's refusal. */
  save(name: string, replace: boolean): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

const CONFLICTS: Record<string, () => string> = {
  exists: () => tr("The library has one of that name."),
  stale_save: () => tr("The one in the library was changed after you opened it. Replacing it loses those changes."),
};

/** Asks for a name to save under in the library. If that would lose another version, it offers to keep both. */
export function SaveDialog({ title, label, note, name: [name, setName], cards, save, onClose, children }: Props) {
  const [failure, setFailure] = useState<unknown>(null);
  const [saving, setSaving] = useState(false);
  const conflict = failure instanceof RefusalError ? CONFLICTS[failure.code]?.() : undefined;
  const copyName = freeName(name.trim(), cards);

  const attempt = async (called: string, replace: boolean) => {
    if (saving) return;
    setSaving(true);
    await save(called, replace).then(() => {
      setName(null);
      onClose();
    }, setFailure);
    setSaving(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(name.trim(), false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{children}</p>
        <Field label={label} note={note}>
          <input
            autofocus
            required
            pattern=".*\S.*"
            maxLength={60}
            value={name}
            onInput={(event) => {
              setName(event.currentTarget.value);
              setFailure(null);
            }}
          />
        </Field>
        {conflict && (
          <Notice tone="warning">
            {conflict} {tr("To keep both, yours is saved as “{name}”.", { name: copyName })}
          </Notice>
        )}
        {failure !== null && !conflict && <Notice tone="danger">{errorMessage(failure)}</Notice>}
        {conflict ? (
          <div class="dialog-answers">
            <Button look="danger" onClick={() => attempt(name.trim(), true)}>
              {tr("Replace it")}
            </Button>
            <Button look="primary" onClick={() => attempt(copyName, false)}>
              {tr("Keep both")}
            </Button>
          </div>
        ) : (
          <Button look="primary" submit>
            {tr("Save")}
          </Button>
        )}
      </form>
    </Dialog>
  );
}
