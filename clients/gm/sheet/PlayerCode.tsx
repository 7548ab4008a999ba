import { mdiRefresh } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { SheetProps } from "./PlayerSheet";

export function PlayerCode({ host, entry, code }: SheetProps & { code: string }) {
  const renew = () => host.command({ type: "correct", kind: "renew_code", target: { byId: entry.id } });
  return (
    <>
      <div class="row">
        <code class="grow sheet-code">{code}</code>
        <Button icon={mdiRefresh} onClick={renew}>
          {tr("New code")}
        </Button>
      </div>
      <p class="hint">
        {tr("Give them a new code if someone has seen this one. Their printed card then stops working.")}
      </p>
    </>
  );
}
