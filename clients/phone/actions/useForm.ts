import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { firstAnswers, standingAnswers } from "../../common/forms/answers";
import type { Offer, Scalar } from "../../common/world";
import type { GameProps } from "../props";
import { closeSheet } from "../shell/navigation";
import { standingOf } from "./formStatus";

/** An open form's questions as they are now, and its answers. It closes with the step that offered it. */
export function useForm({ phone, view: { world } }: GameProps, offer: Offer, firstTargetId?: string) {
  const [opened] = useState({ offer, targetId: firstTargetId, world });
  const { status, targetId, occasion, params: listed } = standingOf(opened, world);
  const latest = useRef(offer.params ?? []);
  latest.current = listed ?? latest.current;
  const params = latest.current;

  const [given, setGiven] = useState({ occasion, answers: firstAnswers(params) });
  const answers = standingAnswers(params, given.answers, given.occasion !== occasion);
  const answer = (id: string, value: Scalar) => setGiven({ occasion, answers: { ...answers, [id]: value } });

  useLayoutEffect(() => {
    if (status !== "over") return;
    closeSheet();
    phone.news.tell(`“${offer.label}” is closed: the game has moved on.`);
  }, [status, phone, offer.label]);

  return { params, answers, answer, targetId, waiting: status === "waiting" };
}
