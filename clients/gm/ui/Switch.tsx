import { useDraft } from "../../common/ui/Field";

interface Props {
  label: string;
  on: boolean;
  onSet(on: boolean): Promise<boolean>;
}

/** A checkbox for a setting that the server owns. It updates optimistically, and reverts on a refusal. */
export function Switch({ label, on, onSet }: Props) {
  const [shown, setDraft] = useDraft(on);
  const set = async (wanted: boolean) => {
    setDraft(wanted);
    if (!(await onSet(wanted))) setDraft(null);
  };
  return (
    <label class="row switch">
      <input type="checkbox" checked={shown} onChange={(event) => set(event.currentTarget.checked)} />
      {label}
    </label>
  );
}
