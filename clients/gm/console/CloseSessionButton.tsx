import { mdiDeleteOutline } from "@mdi/js";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { DeskProps } from "../props";
import { goTo } from "../route";

export function Closing({ gm }: DeskProps) {
  return (
    <ConfirmButton
      icon={mdiDeleteOutline}
      question={`Close ${gm.code}?`}
      consequence="Every phone is sent back to the join screen, and the record of this session's games is deleted."
      answer="Close and delete"
      onConfirm={async () => (await gm.delete()) && goTo(null)}
    >
      Close {gm.code}
    </ConfirmButton>
  );
}
