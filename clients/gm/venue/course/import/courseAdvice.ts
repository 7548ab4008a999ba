/** Warnings about a course that reads well, but may not play as its author expects. */

import { formatNames } from "../../../../common/format";
import { tr, trc } from "../../../../common/i18n/translate";
import type { Checkpoint, Course } from "../../../../common/wire";

const MAX_NAMED = 4;
/** Words with a comma, a semicolon, a slash or "or" between them. */
const SEVERAL_ANSWERS = /\p{L}\s*[,;/]\s*\p{L}|\S (or|oder|ou) \S/u;

const canBeGuessed = ({ choices = [], attempts }: Checkpoint) =>
  choices.length > 0 && (attempts ?? Infinity) >= choices.length;
const hasJoinedAnswers = ({ answers = [], choices = [] }: Checkpoint) =>
  choices.length === 0 && answers.length === 1 && answers.some((answer) => SEVERAL_ANSWERS.test(answer));
const asksNothing = ({ answers = [], question, clue, picture }: Checkpoint) =>
  answers.length > 0 && !(question || clue || picture);

const checks = (): [(checkpoint: Checkpoint) => boolean, string][] => [
  [hasJoinedAnswers, tr("Players must type the whole answer. If either part is right, put a | between them.")],
  [asksNothing, tr("There is an answer, but no question to show.")],
  [canBeGuessed, tr("A team can try every choice. Give fewer attempts than choices.")],
];

export function adviceOn({ kind, checkpoints }: Course): string[] {
  const advice = checks().flatMap(([applies, text]) => {
    const names = checkpoints.filter(applies).map(({ name }) => trc("in quotation marks", "“{name}”", { name }));
    return names.length > 0 ? `${formatNames(names, MAX_NAMED)}: ${text}` : [];
  });
  if (kind === "score" && !checkpoints.some(({ points }) => points))
    advice.push(tr("The file gives no points, so every control is worth the same. You can set them in the editor."));
  return advice;
}

/** What a bundled game will leave out of the course, or add to it. */
export function adviceFor(gameId: string | undefined, { checkpoints }: Course): string[] {
  const has = (test: (checkpoint: Checkpoint) => unknown) => checkpoints.some(test);
  const notes: Record<string, (string | false)[]> = {
    scavenger_hunt: [has(({ points }) => points) && tr("This game counts checkpoints, and does not use the points.")],
    orienteering: [
      has(({ answers, photo }) => answers?.length || photo) && tr("This game asks no questions."),
      !has(({ role }) => role === "start") && tr("The start is put at the first checkpoint."),
      !has(({ role }) => role === "finish") && tr("The finish is put at the last checkpoint."),
    ],
  };
  const [, found = []] = Object.entries(notes).find(([id]) => id === gameId) ?? [];
  return found.filter((note) => note !== false);
}
