import { mdiPrinterOutline } from "@mdi/js";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { openPrintSheet } from "../venue/printSheet";

export function PlayerCodesPanel({ host }: ConsoleProps) {
  const print = () => openPrintSheet(host, "players").then((failure) => failure && host.toaster.show(failure, "error"));
  return (
    <>
      <p class="hint">
        Each player has a secret code on their phone. A card has it too, for when the phone is flat. Print them once
        everyone has joined.
      </p>
      <Button icon={mdiPrinterOutline} onClick={print}>
        Print players' cards
      </Button>
    </>
  );
}
