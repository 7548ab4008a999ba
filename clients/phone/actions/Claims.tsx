import { mdiCheck, mdiClose, mdiTimerSand } from "@mdi/js";
import { playerName } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { GameProps } from "../props";
import "./actions.css";

/** Mutual claims that this player must answer, and their own claims and close calls that await an answer. */
export function Claims({ phone, view }: GameProps) {
  const { you } = view.world;
  return (
    <>
      {you.claims.map(({ id, label, initiatorId, targetId, remainingMs, closeCall }) => {
        if (closeCall && targetId === you.id) return null;
        const seconds = `${Math.ceil(remainingMs / 1000)} s`;
        return targetId === you.id ? (
          <section key={id} class="claim card stack" aria-label="Claim">
            <div class="row">
              <h2 class="grow" aria-live="assertive">
                {playerName(view, initiatorId)} claims “{label}” on you. Is that right?
              </h2>
              <span class="hint">{seconds}</span>
            </div>
            <div class="claim-answers">
              <Button large icon={mdiClose} onClick={() => phone.actions.press("deny", { claimId: id })}>
                Deny
              </Button>
              <Button
                large
                look="primary"
                icon={mdiCheck}
                onClick={() => phone.actions.press("confirm", { claimId: id })}
              >
                Confirm
              </Button>
            </div>
          </section>
        ) : (
          <Notice key={id} icon={mdiTimerSand} tone={closeCall ? "warning" : "plain"}>
            {closeCall && <strong>Close call. </strong>}
            Waiting for {playerName(view, targetId)} to confirm “{label}” <span aria-hidden="true">· {seconds}</span>
          </Notice>
        );
      })}
    </>
  );
}
