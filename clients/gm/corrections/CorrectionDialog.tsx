import { mdiWhistle } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { Correction, Scalar } from "../../common/wire";
import type { HostSession } from "../session/hostSession";
import { correctionDraft, correctionDraftPrefix } from "./correctionDrafts";

const reasons = () => [tr("Bad GPS"), tr("I saw it"), tr("Foul play")];
const MAX_REASON_LENGTH = 120;

/** A correction that an extension adds: its `kind`, and each answer to its form. */
type AddedCorrection = { kind: string; [field: string]: Scalar | undefined };

interface Props {
  host: HostSession;
  title: string;
  /** Undefined, which disables the button, until the form is complete. */
  correction: Correction | AddedCorrection | undefined;
  /** The text of the submit button. */
  submitLabel: string;
  children?: ComponentChildren;
}

/**
 * The dialog that every correction uses: a reason and a submit button. A refusal is shown in place, and keeps what was
 * entered.
 */
export function CorrectionDialog({ host, title, correction, submitLabel, children }: Props) {
  const [reason, setReason] = correctionDraft(host, "reason", "");
  const [refusal, setRefusal] = useState<string>();
  const submit = async () => {
    if (!correction) return;
    setRefusal(undefined);
    const request = host.pendingCorrection.request.peek();
    const draftPrefix = correctionDraftPrefix(host);
    try {
      await host.send({ ...correction, type: "correct", reason: reason.trim() || undefined });
      host.pendingCorrection.closeIfCurrent(request);
      host.drafts.clear(draftPrefix);
      host.toaster.show(tr("Corrected. The log can undo it."));
    } catch (failure) {
      setRefusal(errorMessage(failure));
      // On a slow connection the host may have closed the dialog, and must not think that it was done.
      if (host.pendingCorrection.request.peek() !== request) host.toaster.show(errorMessage(failure), "error");
    }
  };
  return (
    <Dialog title={title} onClose={() => host.pendingCorrection.close()}>
      {children}
      <fieldset class="reasons">
        <legend class="hint">{tr("Players are told. A reason is optional.")}</legend>
        <div class="chips">
          {reasons().map((each) => (
            <button
              key={each}
              type="button"
              class="chip"
              aria-pressed={each === reason}
              onClick={() => setReason(each === reason ? "" : each)}
            >
              {each}
            </button>
          ))}
        </div>
        <input
          aria-label={tr("Reason")}
          placeholder={tr("Or in your own words")}
          maxLength={MAX_REASON_LENGTH}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </fieldset>
      <footer class="dialog-foot stack">
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <Button look="signal" large icon={mdiWhistle} disabled={!correction} onClick={submit}>
          {submitLabel}
        </Button>
      </footer>
    </Dialog>
  );
}
