import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import type { Drafts } from "../../common/device/drafts";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { HostCard, HostRequest } from "../../common/wire";
import { fieldText, LIMITS, limitsFrom, type TypedLimits } from "./limits";

interface Props {
  /** Null for a new one. */
  host: HostCard | null;
  drafts: Drafts;
  /** Rejects with the server's refusal. */
  save(wanted: HostRequest): Promise<void>;
  onClose(): void;
}

/** A host's name and limits. */
export function HostForm({ host, drafts, save, onClose }: Props) {
  const [name, setName] = drafts.field(`name ${host?.id ?? "new"}`, host?.name ?? "");
  const [typed, setTyped] = drafts.field<TypedLimits>(`limits ${host?.id ?? "new"}`, {});
  const [failure, setFailure] = useState<string>();
  const [saving, setSaving] = useState(false);
  const [startsOpen] = useState(host !== null || Object.keys(typed).length > 0);
  const submit = async (event: Event) => {
    event.preventDefault();
    setSaving(true);
    try {
      await save({ name, limits: limitsFrom(typed) });
      setName(null);
      setTyped(null);
      onClose();
    } catch (refusal) {
      setFailure(errorMessage(refusal));
      setSaving(false);
    }
  };
  return (
    <Dialog title={host ? tr("Edit {name}", { name: host.name }) : tr("Add a host")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={tr("Name")} note={tr("a person or a group")}>
          <input
            autofocus
            required
            maxLength={80}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <details class="host-limits" open={startsOpen}>
          <summary>{tr("Limits")}</summary>
          <div>
            {LIMITS.map(({ name: limit, label, unit }) => (
              <Field key={limit} label={label()}>
                <input
                  type="number"
                  min={0}
                  step={unit === 1 ? 1 : "any"}
                  value={typed[limit] ?? fieldText(host?.limits[limit], unit)}
                  onInput={(event) => setTyped({ ...typed, [limit]: event.currentTarget.value })}
                />
              </Field>
            ))}
          </div>
          <p class="hint">{tr("An empty field leaves the server's own limit. A lower limit removes nothing.")}</p>
        </details>
        {failure && <Notice tone="danger">{failure}</Notice>}
        <Button look="primary" submit disabled={saving}>
          {host ? tr("Save") : tr("Make their link")}
        </Button>
      </form>
    </Dialog>
  );
}
