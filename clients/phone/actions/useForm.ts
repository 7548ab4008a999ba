import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Answer, initialAnswers, validAnswers } from "../../common/forms/answers";
import { tr } from "../../common/i18n/translate";
import type { Offer } from "../../common/wire";
import type { GameProps } from "../props";
import { closeSheet } from "../shell/navigation";
import { formStatusOf } from "./formStatus";

/** An open form's current params and answers. It closes the form when the step that offered it ends. */
export function useForm({ phone, view: { world, setup } }: GameProps, offer: Offer, firstTargetId?: string) {
  const [opened] = useState({ offer, targetId: firstTargetId, world });
  const { status, targetId, contextKey, reason, params: listed } = formStatusOf(opened, world);
  const latest = useRef(offer.params ?? []);
  latest.current = listed ?? latest.current;
  const params = latest.current;

  // A form that is opened again for the same target, in the same turn, has what was typed in it.
  const [draftPrefix] = useState(`form ${setup.gameNumber} ${offer.verb} ${contextKey} `);
  const [initial] = useState({ contextKey, answers: initialAnswers(params) });
  const [given, setGiven] = phone.drafts.field(`${draftPrefix}params`, initial);
  const answers = validAnswers(params, given.answers, given.contextKey !== contextKey);
  const answer = (id: string, value: Answer) => setGiven({ contextKey, answers: { ...answers, [id]: value } });

  useLayoutEffect(() => {
    if (status !== "over") return;
    closeSheet();
    phone.notifications.info(tr("“{action}” is closed: the game has moved on.", { action: offer.label }));
  }, [status, phone, offer.label]);

  // A target that has gone, as when a teammate has solved its question, is explained by the game's latest toast.
  const [toast] = phone.notifications.history.value;
  const isGone = offer.target === "zone" && !world.zones.some(({ id }) => id === targetId);
  const news = isGone && toast && toast.elapsedMs >= opened.world.elapsedMs ? toast.text : undefined;
  return { params, answers, answer, targetId, draftPrefix, waiting: status === "waiting", reason: reason ?? news };
}
