import { mdiCheck, mdiClose } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { cue } from "../../common/device/cues";
import { playerName, stageOf } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { Claim } from "../../common/wire";
import { inPocket } from "../eyesFree/pocket";
import type { GameProps } from "../props";
import { SosButton, sosDialogOpen } from "../safety/Sos";
import { TapGuard } from "./tapGuard";
import "./closeCall.css";

const ALARM_EVERY_MS = 2000;
/** If snapshots stop coming, the question is taken down this long after its time must have run out. */
const LAPSE_MARGIN_MS = 1500;
const SECOND_TAP_MS = 2000;

/** Asks this player whether they were touched, over the whole screen. Of several close calls, the oldest is first. */
export function CloseCallQuestion(game: GameProps) {
  const { phone, view } = game;
  const { you } = view.world;
  const calls = you.claims.filter(({ closeCall, targetId }) => closeCall && targetId === you.id);
  // The snapshot lists a close call until the server has the answer, and for ever if the connection is lost.
  const [closed, setClosed] = useState<string[]>([]);
  if (calls.length === 0 && closed.length > 0) setClosed([]);
  const [claim, ...later] = calls.filter(({ id }) => !closed.includes(id));
  // Nothing covers a call for help.
  if (!claim || stageOf(view) !== "running" || sosDialogOpen.value) return null;

  const close = () => setClosed((ids) => [...ids, claim.id]);
  const answer = async (agrees: boolean) => {
    close();
    const refusal = await phone.actions.attempt(agrees ? "confirm" : "deny", { claimId: claim.id });
    if (typeof refusal !== "object") return;
    phone.notifications.error(refusal.message);
    if (refusal.code !== "no_claim") setClosed((ids) => ids.filter((id) => id !== claim.id));
  };
  return <Question key={claim.id} {...game} claim={claim} more={later.length} onAnswer={answer} onLapse={close} />;
}

interface Props extends GameProps {
  claim: Claim;
  /** How many other close calls are waiting. */
  more: number;
  onAnswer(agrees: boolean): void;
  onLapse(): void;
}

function Question({ view, claim: { initiatorId, label, remainingMs }, more, onAnswer, onLapse }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [guard] = useState(() => new TapGuard(performance.now()));
  const show = useRef(() => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    // With the focus on a button, the next key of a half-typed message would press it.
    heading.current?.focus();
  }).current;
  useLayoutEffect(() => {
    show();
    cue("alarm");
    const alarm = setInterval(() => cue("alarm"), ALARM_EVERY_MS);
    return () => clearInterval(alarm);
  }, [show]);

  const lapse = useRef(onLapse).current;
  useEffect(() => {
    const timer = setTimeout(lapse, remainingMs + LAPSE_MARGIN_MS);
    return () => clearTimeout(timer);
  }, [remainingMs, lapse]);

  // The question may have opened inside a pocket, so there an answer takes two taps.
  const [tapped, setTapped] = useState<boolean | null>(null);
  useEffect(() => {
    if (tapped === null) return;
    const timer = setTimeout(() => setTapped(null), SECOND_TAP_MS);
    return () => clearTimeout(timer);
  }, [tapped]);
  const answer = (agrees: boolean) => (event: MouseEvent) => {
    if (!guard.allowsClick(performance.now(), event.detail > 0)) return;
    if (inPocket.peek() && tapped !== agrees) setTapped(agrees);
    else onAnswer(agrees);
  };
  return (
    <dialog
      ref={dialog}
      class="close-call"
      role="alertdialog"
      aria-labelledby="close-call-question"
      onPointerDown={() => guard.press(performance.now())}
      // Escape and Android's Back are not answers.
      onClose={show}
    >
      <header class="row">
        <p class="grow one-line">{tr("Close call: {action}", { action: label })}</p>
        <SosButton />
      </header>
      <h2 id="close-call-question" ref={heading} tabIndex={-1}>
        {tr("Did {player} touch you?", { player: playerName(view, initiatorId) })}
      </h2>
      <div class="close-call-answers">
        <button type="button" onClick={answer(false)}>
          <Icon path={mdiClose} /> {tr("No")}
          {tapped === false && <small>{tr("Tap again")}</small>}
        </button>
        <button type="button" data-agrees onClick={answer(true)}>
          <Icon path={mdiCheck} /> {tr("Yes")}
          {tapped === true && <small>{tr("Tap again")}</small>}
        </button>
      </div>
      <footer>
        <strong>{tr("{seconds} s", { seconds: Math.max(0, Math.ceil(remainingMs / 1000)) })}</strong>
        {inPocket.value && <p>{tr("Tap your answer twice.")}</p>}
        <p>{tr("No answer counts as No. Your host can overrule it.")}</p>
        {more > 0 && <p>{trn("{count} more to answer", "{count} more to answer", more)}</p>}
      </footer>
    </dialog>
  );
}
