import { mdiQrcodeScan, mdiWifiOff } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import { cue } from "../../common/device/cues";
import { firstUnanswered, scalarOf } from "../../common/forms/answers";
import { ParamField } from "../../common/forms/ParamField";
import { SpotField } from "../../common/forms/SpotField";
import { tr, trn } from "../../common/i18n/translate";
import { GroundOverlay } from "../../common/map/GroundOverlay";
import { PlayerPins } from "../../common/map/PlayerPins";
import { StoredPicture } from "../../common/pictures/StoredPicture";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { Offer } from "../../common/wire";
import { OwnMarker } from "../play/OwnMarker";
import { ownPosition } from "../position/ownPosition";
import type { GameProps } from "../props";
import { explainCodeRefusal, explainRefusal } from "../session/refusalText";
import { targetName } from "../session/targets";
import { closeSheet } from "../shell/navigation";
import { TurnBar } from "../shell/TurnBar";
import { challengeOf } from "./buttons";
import { Hint } from "./Hint";
import { PanelShortcuts } from "./PanelShortcuts";
import { Scanner } from "./Scanner";
import { useForm } from "./useForm";

const MAX_ANSWER_LENGTH = 200;

const ANSWER_PARAM = {
  id: "answer",

  type: "choice",
  min: null,
  max: null,
  step: null,
  default: null,
} as const;

const asChoice = (text: string) => ({ value: text, label: text });

/**
 * The form for an action's params, answer or code. A zone action without a target asks only for the code.
 */
export function ActionForm(props: GameProps & { offer: Offer; targetId?: string; code?: string }) {
  const { phone, view, offer } = props;
  const { verb, label } = offer;
  const { params, answers, targetId, ...form } = useForm(props, offer, props.targetId);
  const choicesChanged =
    firstUnanswered(
      params.filter(({ type }) => type === "choice"),
      answers,
    ) !== undefined;
  const needsSpot = params.some(({ id, type }) => type === "spot" && !answers[id]);
  const [zone] = useState(() => challengeOf(view, offer, targetId));
  const zoneNow = view.world.zones.find(({ id }) => id === zone?.id);
  const attemptsLeft = zoneNow?.attemptsLeft ?? 0;
  const [firstName] = useState(() => targetName(view, targetId));
  const name = targetName(view, targetId) ?? firstName;
  const wants = zone?.challenge ?? (offer.byCode || (offer.target === "zone" && !targetId) ? "code" : null);
  const [answer, setAnswer] = phone.drafts.field(`${form.draftPrefix}answer`, "");
  useLayoutEffect(() => (props.code ? setAnswer(props.code) : undefined), [props.code]);
  const [scanning, setScanning] = useState(false);
  const [sending, setSending] = useState(false);
  const [error, setError] = useState<string | null>(null);

  const willBeSaved = !phone.live && view.setup.lateVerbs?.includes(verb);
  const warning = choicesChanged
    ? tr("The choices have changed. Choose again.")
    : form.waiting && targetId && (form.reason ?? tr("This cannot be done just now, or not from here."));

  const send = async (answer: string, isCode: boolean) => {
    setError(null);
    setSending(true);
    const outcome = await phone.actions.attempt(
      verb,
      {
        // A checkpoint code identifies its zone, so no target is sent.
        targetId: isCode ? undefined : targetId,
        answer: wants ? answer : undefined,
        params: params.length > 0 ? answers : undefined,
      },
      { zoneId: targetId, draftPrefix: form.draftPrefix },
    );
    setSending(false);
    if (typeof outcome !== "object") {
      // What was saved stays in the form's drafts until it has counted.
      if (outcome === "accepted") phone.drafts.clear(form.draftPrefix);
      return closeSheet();
    }
    cue("error");
    setError(isCode && !offer.byCode ? explainCodeRefusal(outcome) : explainRefusal(outcome, name));
  };
  const submit = (event: Event) => {
    event.preventDefault();
    if (!sending) send(answer.trim(), wants === "code");
  };
  const read = (code: string) => {
    setScanning(false);
    if (offer.byCode) setAnswer(code);
    if (!offer.byCode || params.length === 0) send(code, true);
  };
  const scanButton = (wants === "code" || zone?.scan) && (
    <Button toggles={scanning} icon={mdiQrcodeScan} large={wants === "code"} onClick={() => setScanning(!scanning)}>
      {scanning ? tr("Stop scanning") : wants === "code" ? tr("Scan the code") : tr("Found a code? Scan it")}
    </Button>
  );

  return (
    <Dialog title={name ? `${label}: ${name}` : label} onClose={closeSheet}>
      <TurnBar view={view} />
      <PanelShortcuts view={view} backTo={label} />
      <form class="stack action-form" onSubmit={submit}>
        {zone?.picture && (
          <StoredPicture
            access={phone.credentials}
            path={`pictures/${zone.picture}`}
            label={tr("The question's picture")}
          />
        )}
        {offer.prompt && <p>{offer.prompt}</p>}
        {zone?.prompt && <p class="prompt">{zone.prompt}</p>}
        {zone && <Hint zone={zoneNow} />}
        {wants === "code" && !zone?.prompt && (
          <p>
            {offer.byCode
              ? tr("Scan the code on their phone or card, or type the letters under it.")
              : tr("Scan the code that hangs at the checkpoint, or type the letters under it.")}
          </p>
        )}
        {scanning && <Scanner onCode={read} linkKey={offer.byCode ? "player" : "scan"} />}
        {wants === "code" && scanButton}
        {params.map((param) =>
          param.type === "spot" ? (
            <SpotField
              key={param.id}
              param={param}
              view={view}
              here={ownPosition(props)}
              value={answers[param.id] ?? null}
              onChange={(spot) => form.answer(param.id, spot)}
            >
              <GroundOverlay access={phone.credentials} overlay={view.setup.map.overlay} />
              <PlayerPins view={view} />
              <OwnMarker phone={phone} view={view} />
            </SpotField>
          ) : (
            <ParamField
              key={param.id}
              param={param}
              value={scalarOf(answers[param.id])}
              onChange={(value) => form.answer(param.id, value)}
            />
          ),
        )}
        {zone?.choices && (
          <ParamField
            param={{ ...ANSWER_PARAM, label: tr("Your answer"), choices: zone.choices.map(asChoice) }}
            value={answer || null}
            onChange={(choice) => setAnswer(String(choice))}
          />
        )}
        {wants && !zone?.choices && (
          <Field label={offer.byCode ? tr("Their code") : wants === "code" ? tr("Checkpoint code") : tr("Your answer")}>
            <input
              value={answer}
              onInput={(event) => setAnswer(event.currentTarget.value)}
              required
              maxLength={MAX_ANSWER_LENGTH}
              autocapitalize={wants === "code" ? "characters" : "none"}
              placeholder={zone?.numeric ? tr("A number") : undefined}
              autocomplete="off"
              spellcheck={wants !== "code"}
              enterkeyhint="send"
            />
          </Field>
        )}
        <footer class="dialog-foot stack">
          {attemptsLeft > 0 && <p class="hint">{trn("{count} attempt left", "{count} attempts left", attemptsLeft)}</p>}
          {willBeSaved && (
            <Notice icon={mdiWifiOff}>
              {tr("No connection, so this is saved and judged later.")}
              {phone.offline.placeOf(verb, targetId).ordered &&
                ` ${tr("If it is wrong, you will have to come back, and the checkpoints after it will not count until you do.")}`}
            </Notice>
          )}
          {error && <Notice tone="danger">{error}</Notice>}
          {warning && !error && !sending && <Notice tone="warning">{warning}</Notice>}
          <Button
            look="signal"
            large
            submit
            disabled={sending || choicesChanged || needsSpot || (zone?.choices && !answer)}
          >
            <span class="one-line">{sending ? tr("Sending…") : label}</span>
          </Button>
        </footer>
        {wants === "answer" && scanButton}
      </form>
    </Dialog>
  );
}
