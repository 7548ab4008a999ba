import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import type { HostSession } from "../session/hostSession";

/**
 * Shows `host.confirmation`, which is kept outside components because it outlives the button or map tap that raised it.
 */
export function ConfirmationDialog({ host }: { host: HostSession }) {
  const confirmation = host.confirmation.value;
  if (!confirmation) return null;
  const close = () => {
    host.confirmation.value = null;
  };
  const agree = () => {
    close();
    confirmation.onYes();
  };
  return (
    <Dialog title={confirmation.title} onClose={close}>
      <p>{confirmation.text}</p>
      <div class="dialog-answers">
        <Button onClick={close}>{tr("Cancel")}</Button>
        <Button look="danger" onClick={agree}>
          {confirmation.yes}
        </Button>
      </div>
    </Dialog>
  );
}
