import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";
import "./controls.css";

interface Props {
  label: string;
  icon?: string;
  /** Shown opposite the label: a range, a unit or the present value. */
  note?: string;
  children: ComponentChildren;
}

export function Field({ label, icon, note, children }: Props) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is the child
    <label class="field">
      <span class="row">
        {icon && <Icon path={icon} />}
        <span class="grow">{label}</span>
        {note && <span class="hint">{note}</span>}
      </span>
      {children}
    </label>
  );
}

/**
 * Holds the user's edit of a value that the server owns, which each second's snapshot would otherwise overwrite. The
 * draft is dropped when the server's value changes, or when it is set to `null`.
 */
export function useDraft<T>(value: T): [T, (draft: T | null) => void] {
  const [state, setState] = useState<{ base: T; draft: T } | null>(null);
  if (state && state.base !== value) setState(null);
  return [
    state?.base === value ? state.draft : value,
    (draft) => setState(draft === null ? null : { base: value, draft }),
  ];
}
