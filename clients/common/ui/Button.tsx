import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";
import { useJustChanged } from "./useJustChanged";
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
  /**
   * For a button that turns into its opposite, such as Pause and Resume: the state that decides which it is. Presses
   * are ignored for a moment after that changes, so that a double tap does one thing.
   */
  toggles?: unknown;
  /** Until a promise returned from here settles, further presses are ignored. */
  onClick?: () => unknown;
  children?: ComponentChildren;
}

export function Button(props: Props) {
  const { look = "plain", large, icon, label, submit, disabled, pressed, toggles, onClick, children } = props;
  const [working, setWorking] = useState(false);
  const justToggled = useJustChanged(toggles);
  const busy = working || justToggled;
  const click = () => {
    if (busy) return;
    const work = onClick?.();
    if (!(work instanceof Promise)) return;
    setWorking(true);
    work.finally(() => setWorking(false));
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
      data-working={working}
      title={label}
      disabled={disabled}
      onClick={click}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}
