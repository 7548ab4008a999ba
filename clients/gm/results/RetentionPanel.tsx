import { mdiDeleteOutline } from "@mdi/js";
import { formatCount } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { ConfirmButton } from "../../common/ui/Dialog";
import { peopleOf } from "../people/players";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { retentionText } from "./retentionText";

export function RetentionPanel({ host, view }: ConsoleProps) {
  const group = host.group.value;
  const stillOut = view.world.recall || ["running", "paused"].includes(stageOf(view));
  const phones = peopleOf(view).length;
  const consequence = [
    stillOut && phones > 0 && `${formatCount(phones, "phone")} may still be out, and could no longer send you an SOS.`,
    `This closes ${host.code} for everyone, and deletes its names, chat, results and replays from the server for good.`,
    "Files that you have downloaded stay with you.",
  ];
  return (
    <>
      {group && <p class="hint">{retentionText(group)}</p>}
      <ConfirmButton
        icon={mdiDeleteOutline}
        question="Delete everything now?"
        consequence={consequence.filter(Boolean).join(" ")}
        answer="Delete it all"
        onConfirm={async () => (await host.delete()) && goTo(null)}
      >
        Delete everything now
      </ConfirmButton>
    </>
  );
}
