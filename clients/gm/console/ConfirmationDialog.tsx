import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import type { Gm } from "../session/hostSession";

/** Puts `gm.question`, which outlives the button or the tap on the map that raised it. */
export function Question({ gm }: { gm: Gm }) {
  const question = gm.question.value;
  if (!question) return null;
  const close = () => {
    gm.question.value = null;
  };
  const agree = () => {
    close();
    question.onYes();
  };
  return (
    <Dialog title={question.title} onClose={close}>
      <p>{question.text}</p>
      <div class="dialog-answers">
        <Button onClick={close}>Cancel</Button>
        <Button look="danger" onClick={agree}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
