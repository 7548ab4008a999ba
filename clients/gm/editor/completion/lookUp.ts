/** What may be written at a position in a ruleset, and what the word there means. */

import { keysOf, kindsOf, wordsOf } from "./keys";
import { Names, stateSortOf } from "./names";
import { type Entry, outline, type Scalar, textAt } from "./outline";
import { type Around, inFormula, inPath, inText, type NamesOf, sortComparedWith } from "./paths";
import { own, type RulesetSchema, Slot, type Vocabulary } from "./schema";
import { CURSOR, type Suggestion, type Suggestions } from "./suggestion";

/** What the server knows that the document does not say. */
export interface Language {
  schema: RulesetSchema;
  /** The games in the library. */
  games: Suggestion[];
  /** The texts of the game that the document extends, of the one that that extends, and so on. */
  bases: string[];
}

export interface Found {
  /** The word at the position. */
  from: number;
  to: number;
  options: Suggestion[];
  /** Whether the options would help before anything has been typed. */
  isExpected: boolean;
  /** What the word means, if it is one of the options. */
  word?: Suggestion;
  /** What the key means that the position is under. */
  field?: Suggestion;
}

/** The scalar with the cursor: the key of `entry` in the slot's mapping, or else the slot's value. */
interface Target {
  slot: Slot;
  scalar: Scalar;
  entry?: Entry;
}

function targetIn(slot: Slot, position: number): Target | null {
  const { node } = slot;
  if (!node) return null;
  if (node.type === "scalar") return node.text.includes(CURSOR) ? { slot, scalar: node } : null;
  if (node.type === "list") {
    const item = node.items.filter(({ from }) => from <= position).at(-1);
    return item ? targetIn(slot.item(item), position) : null;
  }
  const entry = node.entries.filter(({ key }) => key.from <= position).at(-1);
  if (entry?.key.text.includes(CURSOR)) return { slot, scalar: entry.key, entry };
  return entry ? targetIn(slot.field(entry.key.text, entry.value), position) : null;
}

export function lookUp(text: string, position: number, language: Language): Found | null {
  const document = outline(text.slice(0, position) + CURSOR + text.slice(position));
  const target = targetIn(Slot.ofDocument(language.schema, document), position);
  if (!target) return null;
  const { slot, scalar, entry } = target;
  const names = new Names(language.schema, document, language.bases);
  const namesOf = (sort: string) => (sort === "ruleset" ? language.games : names.of(sort));
  const cursor = position - scalar.from;
  const around = { before: scalar.text.slice(0, cursor), after: scalar.text.slice(cursor + 1) };
  const vocabulary = language.schema["x-vocabulary"];
  const found = entry ? forKey(slot, entry, around, namesOf) : forValue(slot, scalar, around, vocabulary, namesOf);

  const [from, to] = [position - found.before, position + found.after];
  const options = distinct(found.options);
  const typed = text.slice(from, to);
  const lead = text.slice(Math.max(0, from - 2), from);
  return {
    from,
    to,
    options,
    isExpected: /[.{]$/.test(lead) || (entry ? /[,{] $/.test(lead) : !/\S/.test(around.before) && isChoice(slot)),
    word: options.find((option) => option.label === typed),
    field: fieldOf(slot),
  };
}

/** Of several with one label, the first that has a description. */
function distinct(options: Suggestion[]): Suggestion[] {
  const byLabel = new Map<string, Suggestion>();
  for (const option of options) if (!byLabel.get(option.label)?.description) byLabel.set(option.label, option);
  return [...byLabel.values()];
}

const isChoice = ({ forms, sorts }: Slot) =>
  sorts.some((sort) => sort !== "formula" && sort !== "assignment") ||
  forms.some((form) => form.enum || form.allOf || form.type === "boolean");

function fieldOf({ parent, key }: Slot): Suggestion | undefined {
  if (parent?.node?.type === "list") return fieldOf(parent);
  const description = parent?.fieldsNamed(key).find((field) => field.description)?.description;
  return description ? { label: key, description } : undefined;
}

const whole = ({ before, after }: Around, options: Suggestion[]): Suggestions => ({
  before: before.length,
  after: after.search(/\s|$/),
  options,
});

const withColon = (key: Suggestion): Suggestion => ({ ...key, insert: [`${key.label}: `], continues: true });

function forKey(slot: Slot, entry: Entry, around: Around, namesOf: NamesOf): Suggestions {
  const keys = [...keysOf(slot), ...(slot.sorts.includes("state") ? namesOf("state key") : [])];
  return whole(around, entry.hasColon || entry.key.quote ? keys : keys.map(withColon));
}

/** The ways to begin a mapping where a scalar stands now. */
function mappingStarts(slot: Slot, { mayBeKey, quote }: Scalar): Suggestion[] {
  if (quote) return [];
  const kinds = kindsOf(slot);
  if (mayBeKey) {
    const withKind = kinds.map((kind): Suggestion => ({ ...kind, insert: [`kind: ${kind.label}`] }));
    return [...keysOf(slot).map(withColon), ...withKind];
  }
  if (kinds.length > 0) return kinds.map((kind) => ({ ...kind, insert: [`{ kind: ${kind.label}`, " }"] }));
  // Any scalar can be an option's value, which is too rare to suggest everywhere.
  return keysOf(slot)
    .filter(({ label }) => label !== "cases" && (label !== "option" || !slot.sorts.includes("template")))
    .map((key) => ({ ...key, insert: [`{ ${key.label}: `, " }"], continues: true, boost: -1 }));
}

/** The slot's sorts, made exact by the keys beside it. */
function sortsOf(slot: Slot, vocabulary: Vocabulary): string[] {
  const mapping = slot.parent?.node ?? null;
  const compared = slot.key === "value" && sortComparedWith(textAt(mapping, "key") ?? "", vocabulary);
  const sorts = slot.sorts.map((sort) => (sort === "state key" ? stateSortOf(mapping, vocabulary) : sort));
  return compared ? [compared, ...sorts] : sorts;
}

function holdsText(slot: Slot | null): boolean {
  return !!slot && (slot.sorts.some((sort) => sort === "template" || sort === "phone event") || holdsText(slot.parent));
}

function forValue(slot: Slot, scalar: Scalar, around: Around, vocabulary: Vocabulary, namesOf: NamesOf): Suggestions {
  const sorts = sortsOf(slot, vocabulary);
  const quote = scalar.quote === "'" ? '"' : "'";
  const unescaped = { ...around, before: around.before.replace(scalar.quote === "'" ? /''/g : /\\"/g, quote) };
  const inBraces = holdsText(slot) && inText(unescaped, quote, vocabulary, namesOf);
  if (inBraces) return inBraces;

  const paths = sorts.map((sort) => sort !== "template" && own(vocabulary.paths, sort)).find(Boolean);
  const inside = sorts.some((sort) => sort === "formula" || sort === "assignment")
    ? inFormula(unescaped, quote, vocabulary, namesOf)
    : paths && inPath(around, paths, namesOf);
  if (inside && (inside.before < around.before.length || inside.after < around.after.length)) return inside;
  return whole(around, [
    ...wordsOf(slot.forms),
    ...sorts.flatMap(namesOf),
    ...mappingStarts(slot, scalar),
    ...(inside ? inside.options : []),
  ]);
}
