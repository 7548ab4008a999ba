import { HoldProgress } from "../../common/game/HoldProgress";
import { type PhoneView, playerName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { Hold } from "../../common/wire";
import type { GameProps } from "../props";
import { targetName } from "../session/targets";
import "./actions.css";

function titleOf(view: PhoneView, { label, initiatorId, targetId }: Hold): string {
  if (initiatorId !== view.world.you.id)
    return tr("{player}: {action} → you", { player: playerName(view, initiatorId), action: label });
  const name = targetName(view, targetId);
  return name ? `${label}: ${name}` : label;
}

/** The progress of this player's holds, and of those on them. */
export function Holds({ phone, view }: GameProps) {
  const { you } = view.world;
  return (
    <>
      {you.holds?.map((hold) => (
        <section key={hold.id} class="claim card" aria-label={tr("Under way")}>
          <HoldProgress hold={hold} world={view.world} title={titleOf(view, hold)}>
            {hold.pressed && hold.initiatorId === you.id && !view.world.paused && (
              // A refusal only means that the hold has just ended, which its card shows by going.
              <Button onClick={() => phone.actions.attempt("deny", { claimId: hold.id })}>{tr("Cancel")}</Button>
            )}
          </HoldProgress>
        </section>
      ))}
    </>
  );
}
