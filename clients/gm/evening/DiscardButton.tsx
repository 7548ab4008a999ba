import { mdiCancel, mdiRestore } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { HostSession } from "../session/hostSession";

interface Props {
  host: HostSession;
  gameNumber: number;
  discarded: boolean;
  /** Which of the evening's games it is. With this the button shows only its icon, for a row of a list. */
  ordinal?: number;
}

/** Makes a finished game count for nobody, or count again. It asks nothing, since one press takes it back. */
export function DiscardButton({ host, gameNumber, discarded, ordinal }: Props) {
  const text = discarded ? tr("Count this game again") : tr("Discard this game");
  const labelFor = (number: number) =>
    discarded ? tr("Count game {number} again", { number }) : tr("Discard game {number}", { number });
  return (
    <Button
      icon={discarded ? mdiRestore : mdiCancel}
      label={ordinal ? labelFor(ordinal) : undefined}
      toggles={discarded}
      onClick={() => host.command({ type: "discard", gameNumber, on: !discarded })}
    >
      {!ordinal && text}
    </Button>
  );
}
