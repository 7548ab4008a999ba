/** Suggestions inside a scalar that holds a path, a formula, or text with either between braces. */

import { own, type Step, type Vocabulary } from "./schema";
import { CURSOR, type Suggestion, type Suggestions } from "./suggestion";

export type NamesOf = (sort: string) => Suggestion[];

/** A scalar's text on each side of the cursor. */
export interface Around {
  before: string;
  after: string;
}

const LETTER = `[\\p{L}\\p{N}_${CURSOR}]`;
const STEP = `(?:\\.${LETTER}+|\\[[^\\]]{0,200}\\])`;
export const PATHS = new RegExp(`${LETTER}+${STEP}*`, "gu");
const WORD_START = new RegExp(`^${LETTER}*`, "u");
const PLAIN_NAME = new RegExp(`^${LETTER}+$`, "u");
const QUOTED = /'[^']*'|"[^"]*"/g;

/** Where a path leads from `start`. */
export function follow(start: Step | undefined, path: string): Step | undefined {
  const steps = path.match(/\[[^\]]*\]|[^.[]+/g) ?? [];
  return steps.reduce((step, word) => own(step?.steps, word) ?? step?.named, start);
}

/** The sort of the ids that a path or a filter's key is compared with, as `team` is for `same.teamId`. */
export const sortComparedWith = (path: string, { comparedWith }: Vocabulary) =>
  own(comparedWith, path.slice(path.lastIndexOf(".") + 1));

function stepsAfter(step: Step | undefined, namesOf: NamesOf): Suggestion[] {
  const leadingTo = (next: Step, suggestion: Suggestion): Suggestion => {
    if (next.isIndexed) return { ...suggestion, insert: [`${suggestion.label}[`, "]"] };
    return next.steps || next.named ? { ...suggestion, insert: [`${suggestion.label}.`], continues: true } : suggestion;
  };
  const { steps = {}, named } = step ?? {};
  return [
    ...Object.entries(steps).map(([label, next]) => leadingTo(next, { label, description: next.description })),
    ...(named ? namesOf(named.sort) : []).map((name) =>
      leadingTo(named as Step, { ...name, description: name.description || named?.description }),
    ),
  ];
}

export function inPath({ before, after }: Around, start: Step | undefined, namesOf: NamesOf): Suggestions {
  const dot = before.lastIndexOf(".");
  return {
    before: before.length - dot - 1,
    after: after.search(/[\s.:}]|$/),
    options: stepsAfter(follow(start, before.slice(0, dot + 1)), namesOf),
  };
}

/** The path that `text` ends with, or nothing. */
function lastPath(text: string): string {
  const last = [...text.matchAll(PATHS)].at(-1);
  return last && last.index + last[0].length === text.length ? last[0] : "";
}

/** `quote` is the one that text takes inside this formula. */
export function inFormula(around: Around, quote: string, vocabulary: Vocabulary, namesOf: NamesOf): Suggestions {
  // Finished quotes become a number, so that a quote that is left is an open one.
  const code = around.before.replace(QUOTED, "0");
  const opening = code.search(/['"]/);
  if (opening >= 0) return inQuotes(code.slice(0, opening), code.slice(opening + 1), around, vocabulary, namesOf);

  const typed = code.endsWith("]") ? "" : (lastPath(code).split(".").at(-1) ?? "");
  const word = { before: typed.length, after: WORD_START.exec(around.after)?.[0].length ?? 0 };
  const lead = code.slice(0, code.length - typed.length);
  if (/^\d/.test(typed) && !lead.endsWith(".")) return { ...word, options: [] };
  if (!lead.endsWith(".")) return { ...word, options: firstWords(vocabulary, namesOf) };
  const path = lastPath(lead.slice(0, -1));
  const options = stepsAfter(path ? follow(vocabulary.paths.formula, path) : undefined, namesOf);
  return { ...word, options: options.map((option) => bracketed(option, quote)) };
}

/** A name such as `north-gate` would read as a subtraction after a dot. */
function bracketed(option: Suggestion, quote: string): Suggestion {
  if (PLAIN_NAME.test(option.label)) return option;
  return { ...option, replacesDot: true, insert: [`[${quote}${option.label}${quote}]${option.continues ? "." : ""}`] };
}

function firstWords({ paths, functions, formulaWords }: Vocabulary, namesOf: NamesOf): Suggestion[] {
  return [
    ...stepsAfter(paths.formula, namesOf).map((root) => ({ ...root, boost: 1 })),
    ...Object.entries(functions).map(
      ([label, { signature, description }]): Suggestion => ({
        label,
        detail: signature.slice(label.length),
        description,
        insert: [`${label}(`, ")"],
      }),
    ),
    ...Object.entries(formulaWords).map(([label, description]) => ({ label, description })),
  ];
}

function inQuotes(lead: string, typed: string, around: Around, vocabulary: Vocabulary, namesOf: NamesOf): Suggestions {
  const comparison = /[=!]= *$/.exec(lead);
  const sort = lead.endsWith("[")
    ? follow(vocabulary.paths.formula, lastPath(lead.slice(0, -1)))?.named?.sort
    : comparison
      ? sortComparedWith(lastPath(lead.slice(0, comparison.index).trimEnd()), vocabulary)
      : "argument";
  return { before: typed.length, after: Math.max(0, around.after.search(/['"]/)), options: sort ? namesOf(sort) : [] };
}

export function inText(around: Around, quote: string, vocabulary: Vocabulary, namesOf: NamesOf): Suggestions | null {
  const before = /\{([^{}]*)$/.exec(around.before)?.[1];
  if (before === undefined) return null;
  const inside = { before, after: around.after.split("}")[0] ?? "" };
  if (before.startsWith("=")) return inFormula(inside, quote, vocabulary, namesOf);
  const format = /:(\w*)$/.exec(before)?.[1];
  const found =
    format === undefined
      ? inPath(inside, vocabulary.paths.template, namesOf)
      : inPath({ ...inside, before: format }, vocabulary.paths.format, namesOf);
  // With no closing brace yet, the words after the cursor are ordinary text.
  return /^[^{}]*\}/.test(around.after) ? found : { ...found, after: 0 };
}
