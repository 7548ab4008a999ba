import { mdiCheck, mdiClose, mdiTimerSand } from "@mdi/js";
import { playerName } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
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
        const seconds = tr("{seconds} s", { seconds: Math.ceil(remainingMs / 1000) });
        return targetId === you.id ? (
          <section key={id} class="claim card stack" aria-label={trc("noun", "Claim")}>
            <div class="row">
              <h2 class="grow" aria-live="assertive">
                {tr("{player} claims “{action}” on you. Is that right?", {
                  player: playerName(view, initiatorId),
                  action: label,
                })}
              </h2>
              <span class="hint">{seconds}</span>
            </div>
            <div class="claim-answers">
              <Button large icon={mdiClose} onClick={() => phone.actions.press("deny", { claimId: id })}>
                {tr("Deny")}
              </Button>
              <Button
                large
                look="primary"
                icon={mdiCheck}
                onClick={() => phone.actions.press("confirm", { claimId: id })}
              >
                {tr("Confirm")}
              </Button>
            </div>
          </section>
        ) : (
          <Notice key={id} icon={mdiTimerSand} tone={closeCall ? "warning" : "plain"}>
            {closeCall && <strong>{tr("Close call.")} </strong>}
            {tr("Waiting for {player} to confirm “{action}”", { player: playerName(view, targetId), action: label })}{" "}
            <span aria-hidden="true">· {seconds}</span>
          </Notice>
        );
      })}
    </>
  );
}
