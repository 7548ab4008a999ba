import { mdiPrinterOutline } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { openPrintSheet } from "../venue/printSheet";

export function PlayerCodesPanel({ host }: ConsoleProps) {
  const print = () => openPrintSheet(host, "players").then((failure) => failure && host.toaster.show(failure, "error"));
  return (
    <>
      <p class="hint">
        {tr(
          "Each player has a secret code on their phone. A card has it too, for when the phone is flat. Print them once everyone has joined.",
        )}
      </p>
      <Button icon={mdiPrinterOutline} onClick={print}>
        {tr("Print players' cards")}
      </Button>
    </>
  );
}
