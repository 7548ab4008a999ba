import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";

interface Props {
  title: string;
  label: string;
  suggestion: string;
  /** Rejects with the server's refusal. */
  save(name: string, replace: boolean): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks for a name to save under in the library, and asks for confirmation before replacing an entry. */
export function SaveDialog({ title, label, suggestion, save, onClose, children }: Props) {
  const [name, setName] = useState(suggestion);
  const [failure, setFailure] = useState<unknown>(null);
  const [saving, setSaving] = useState(false);
  const exists = failure instanceof RefusalError && failure.code === "exists";

  const attempt = async (replace: boolean) => {
    if (saving) return;
    setSaving(true);
    await save(name.trim(), replace).then(onClose, setFailure);
    setSaving(false);
  };
  const submit = (event: Event) => {
    event.preventDefault();
    attempt(false);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <p>{children}</p>
        <Field label={label}>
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
        {exists && <Notice tone="warning">The library has one of that name. Replace it, or change the name.</Notice>}
        {failure !== null && !exists && <Notice tone="danger">{errorMessage(failure)}</Notice>}
        {exists ? (
          <Button key="replace" look="danger" onClick={() => attempt(true)}>
            Replace it
          </Button>
        ) : (
          <Button key="save" look="primary" submit>
            Save
          </Button>
        )}
      </form>
    </Dialog>
  );
}
