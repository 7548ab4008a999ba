/** The form that edits a zone or a checkpoint: its values as typed, their problems, and the command that saves them. */

import { tr } from "../../../common/i18n/translate";
import type { ChallengeRequest, VenueZone } from "../../../common/wire";
import { otherVisitsTo } from "../course/courseEditor";
import type { MapCommand } from "../undoSteps";

export type Task = "visit" | "text" | "choices" | "number" | "photo";

export interface Choice {
  text: string;
  right: boolean;
}

export interface ZoneForm {
  name: string;
  radius: string;
  points: string;
  task: Task;
  prompt: string;
  /** The right answers, one on each line. */
  lines: string;
  choices: Choice[];
  tolerance: string;
  attempts: string;
  clue: string;
  hint: string;
  picture: string | null;
  qr: boolean;
}

const sameWords = new Intl.Collator(undefined, { sensitivity: "base", ignorePunctuation: true });

export function taskOf(challenge: ChallengeRequest | null): Task {
  if (challenge?.photo) return "photo";
  if (!challenge?.answers?.length) return "visit";
  if (challenge.choices?.length) return "choices";
  return typeof challenge.tolerance === "number" ? "number" : "text";
}

export function formOf({ name, challenge, checkpoint }: VenueZone): ZoneForm {
  const { answers = [], choices = [] } = challenge ?? {};
  const right = answers.map((answer) =>
    choices.includes(answer) ? answer : choices.find((choice) => sameWords.compare(choice, answer) === 0),
  );
  return {
    name,
    radius: String(checkpoint?.radius ?? ""),
    points: String(checkpoint?.points ?? ""),
    task: taskOf(challenge),
    prompt: challenge?.prompt ?? "",
    lines: answers.join("\n"),
    choices: choices.map((text) => ({ text, right: right.includes(text) })),
    tolerance: String(challenge?.tolerance ?? ""),
    attempts: String(challenge?.attempts ?? ""),
    clue: challenge?.clue ?? "",
    hint: challenge?.hint ?? "",
    picture: challenge?.picture ?? null,
    qr: challenge?.qr ?? false,
  };
}

/** The entries of `values` that differ from those of `base`. */
export function differences<T extends object>(values: Partial<T>, base: T): Partial<T> {
  const differs = ([key, value]: [string, unknown]) => JSON.stringify(value) !== JSON.stringify(base[key as keyof T]);
  return Object.fromEntries(Object.entries(values).filter(differs)) as Partial<T>;
}

const numberIn = (typed: string) => (typed.trim() ? Number(typed.replace(",", ".")) : null);

/** Every field of the challenge. Those that the form does not show for its task are empty. */
function challengeOf(form: ZoneForm) {
  const { task, qr } = form;
  const choices = task === "choices" ? form.choices.filter(({ text }) => text.trim()) : [];
  const typed = task === "text" || task === "number" ? form.lines.split("\n") : [];
  const answers = [...typed, ...choices.filter(({ right }) => right).map(({ text }) => text)];
  return {
    prompt: task === "visit" && !qr ? "" : form.prompt.trim(),
    answers: answers.flatMap((answer) => answer.trim() || []),
    choices: choices.map(({ text }) => text.trim()),
    tolerance: task === "number" ? (numberIn(form.tolerance) ?? 0) : null,
    attempts: task === "visit" ? null : numberIn(form.attempts),
    photo: task === "photo",
    qr,
    clue: form.clue.trim(),
    hint: form.hint.trim(),
    picture: form.picture,
  };
}

/** What keeps the form from being saved, or null. The server checks the rest. */
export function problemWith(form: ZoneForm): string | null {
  const { prompt, answers, choices, tolerance } = challengeOf(form);
  if (form.task === "visit") return null;
  if (form.task === "photo") return prompt ? null : tr("Say what to take a photo of.");
  if (form.task === "choices") {
    if (choices.length < 2) return tr("Give at least two choices.");
    if (answers.length === 0) return tr("Tick the choice that is right.");
  }
  if (answers.length === 0) return tr("Give an answer, or choose another task.");
  if (tolerance !== null && !(tolerance >= 0)) return tr("The tolerance must be a number, 0 or more.");
  return prompt || form.picture ? null : tr("Write the question for these answers.");
}

/** For a checkpoint it names only what was changed, so that a co-host's edits to other fields stay. */
export function saveCommand(zone: VenueZone, form: ZoneForm): MapCommand {
  const [saved, challenge] = [formOf(zone), challengeOf(form)];
  if (!zone.checkpoint) {
    const isEmpty = form.task === "visit" && !(form.qr || challenge.clue || challenge.hint || form.picture);
    return { type: "set_zone", zoneId: zone.id, name: form.name, challenge: isEmpty ? null : challenge };
  }
  const ownFields = ({ name, radius, points }: ZoneForm) => ({
    name,
    radius: numberIn(radius),
    points: numberIn(points),
  });
  return {
    type: "set_checkpoint",
    zoneId: zone.id,
    ...differences(ownFields(form), ownFields(saved)),
    challenge: differences(challenge, challengeOf(saved)),
  };
}

/** A new name or radius also goes to the course's other visits to the same control. */
export function saveCommands(zone: VenueZone, form: ZoneForm, zones: VenueZone[]): MapCommand[] {
  const command = saveCommand(zone, form);
  if (command.type !== "set_checkpoint" || !(command.name || command.radius)) return [command];
  const { type, name, radius } = command;
  return [command, ...otherVisitsTo(zone, zones).map(({ id }) => ({ type, zoneId: id, name, radius }))];
}
