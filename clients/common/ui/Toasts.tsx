import { mdiAlertCircle, mdiBullhorn, mdiWhistle } from "@mdi/js";
import { tr } from "../i18n/translate";
import { Icon } from "./Icon";
import type { Toaster } from "./toaster";
import "./overlays.css";

const ICONS = { info: mdiBullhorn, error: mdiAlertCircle, correction: mdiWhistle };

/** Shows a `Toaster`'s toasts at the bottom of the nearest positioned ancestor. */
export function Toasts({ toaster }: { toaster: Toaster }) {
  return (
    <div class="toasts" role="log" aria-label={tr("Messages")}>
      {toaster.shown.value.map(({ id, text, kind }) => (
        <p key={id} class="toast" data-kind={kind}>
          <Icon path={ICONS[kind]} />
          <span>{text}</span>
        </p>
      ))}
    </div>
  );
}
