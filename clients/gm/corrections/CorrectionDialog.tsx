import { mdiWhistle } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { messageOf } from "../../common/connection/http";
import type { AddedCorrection, Correction } from "../../common/refereeing";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { Gm } from "../session/hostSession";

const REASONS = ["Bad GPS", "I saw it", "Foul play"];
const LONGEST_REASON = 120;

interface Props {
  gm: Gm;
  title: string;
  /** Nothing, until the GM has said enough to make one. */
  correction: Correction | AddedCorrection | undefined;
  /** What the button says. */
  answer: string;
  children?: ComponentChildren;
}

/** What every correction shares: a reason, one button, and a refusal that leaves the rest as it was entered. */
export function Ruling({ gm, title, correction, answer, children }: Props) {
  const [reason, setReason] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const rule = async () => {
    if (!correction) return;
    setRefusal(undefined);
    const matter = gm.referee.matter.peek();
    try {
      await gm.send({ ...correction, type: "correct", reason: reason.trim() || undefined });
      gm.referee.settle(matter);
      gm.toaster.say("Corrected. The log can undo it.");
    } catch (failure) {
      setRefusal(messageOf(failure));
      // On a slow connection the GM may have closed the dialog, and must not think that it was done.
      if (gm.referee.matter.peek() !== matter) gm.toaster.say(messageOf(failure), "problem");
    }
  };
  return (
    <Dialog title={title} onClose={() => gm.referee.drop()}>
      {children}
      <fieldset class="reasons">
        <legend class="hint">Players are told. A reason is optional.</legend>
        <div class="chips">
          {REASONS.map((each) => (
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
          aria-label="Reason"
          placeholder="Or in your own words"
          maxLength={LONGEST_REASON}
          value={reason}
          onInput={(event) => setReason(event.currentTarget.value)}
        />
      </fieldset>
      <footer class="dialog-foot stack">
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        <Button look="signal" large icon={mdiWhistle} disabled={!correction} onClick={rule}>
          <span class="one-line">{answer}</span>
        </Button>
      </footer>
    </Dialog>
  );
}
