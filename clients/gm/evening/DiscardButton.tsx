import { mdiCancel, mdiRestore } from "@mdi/js";
import { Button } from "../../common/ui/Button";
import type { HostSession } from "../session/hostSession";

interface Props {
  host: HostSession;
  gameNumber: number;
  discarded: boolean;
  /** Such as "game 2". With this the button shows only its icon, for a row of a list. */
  name?: string;
}

/** Makes a finished game count for nobody, or count again. It asks nothing, since one press takes it back. */
export function DiscardButton({ host, gameNumber, discarded, name }: Props) {
  const text = discarded ? `Count ${name ?? "this game"} again` : `Discard ${name ?? "this game"}`;
  return (
    <Button
      icon={discarded ? mdiRestore : mdiCancel}
      label={name && text}
      toggles={discarded}
      onClick={() => host.command({ type: "discard", gameNumber, on: !discarded })}
    >
      {!name && text}
    </Button>
  );
}
