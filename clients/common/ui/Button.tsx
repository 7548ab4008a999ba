import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";
import "./controls.css";

interface Props {
  /** `signal` is the yellow call to action; a screen has at most one. */
  look?: "plain" | "primary" | "signal" | "quiet" | "danger";
  large?: boolean;
  icon?: string;
  /** The name of a button that shows only its icon. */
  label?: string;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  /** Until a promise returned from here settles, further presses are ignored. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button({ look = "plain", large, icon, label, submit, disabled, pressed, onClick, children }: Props) {
  const [busy, setBusy] = useState(false);
  const click = () => {
    if (busy) return;
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setBusy(true);
    work.finally(() => setBusy(false));
  };
  return (
    <button
      type={submit ? "submit" : "button"}
      class="button"
      data-look={look}
      data-large={large}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={busy}
      title={label}
      disabled={disabled}
      onClick={click}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
