/** The names that a ruleset makes up: its ids, its state keys and its params. */

import { type Mapping, type Node, outline, type Scalar, textAt, valueAt } from "./outline";
import { follow, PATHS } from "./paths";
import { own, type RulesetSchema, Slot, type Vocabulary } from "./schema";
import { CURSOR, type Suggestion } from "./suggestion";

const ANY_STATE = "state key";
const MAX_SHOWN_LENGTH = 60;

/** The sort of the state keys that an action or a condition names, going by its `target` or `who`. */
export function stateSortOf(mapping: Node | null, { stateSorts }: Vocabulary): string {
  const holder = valueAt(mapping, "target") ?? valueAt(mapping, "who");
  const word = holder?.type === "mapping" ? holder.entries[0]?.key.text : (holder as Scalar | null)?.text;
  return own(stateSorts, word?.split(".")[0] ?? "") ?? ANY_STATE;
}

export class Names {
  private bySort?: Map<string, Map<string, Suggestion>>;
  private readonly vocabulary: Vocabulary;

  /** `bases` are the texts of the games that the document extends. Nothing is read until a name is asked for. */
  constructor(
    private readonly schema: RulesetSchema,
    private readonly document: Node | null,
    private readonly bases: string[],
  ) {
    this.vocabulary = schema["x-vocabulary"];
  }

  of(sort: string): Suggestion[] {
    const sorts = own(this.vocabulary.unions, sort) ?? [sort];
    const isKnown = Object.values(this.vocabulary.declarations).includes(sort) || sort in this.vocabulary.unions;
    if (!isKnown) return [];
    if (!this.bySort) {
      this.bySort = new Map();
      for (const node of [this.document, ...this.bases.map(outline)]) this.gather(Slot.ofDocument(this.schema, node));
    }
    return sorts.flatMap((one) => [...(this.bySort?.get(one)?.values() ?? [])]);
  }

  private note(sort: string, label: string, description?: string): void {
    if (!label || label.includes(CURSOR)) return;
    const names = this.bySort?.get(sort) ?? new Map<string, Suggestion>();
    if (!names.get(label)?.description) names.set(label, { label, detail: sort, description, boost: 1 });
    this.bySort?.set(sort, names);
  }

  private gather(slot: Slot): void {
    const { node } = slot;
    if (node?.type === "list") for (const item of node.items) this.gather(slot.item(item));
    if (node?.type === "scalar") this.gatherScalar(slot, node.text);
    if (node?.type !== "mapping") return;
    if (slot.sorts.includes("state")) this.gatherState(slot, node);
    for (const { key, value } of node.entries) this.gather(slot.field(key.text, value));
  }

  private gatherState(slot: Slot, { entries }: Mapping): void {
    const sort = own(this.vocabulary.stateSorts, slot.route[0] ?? "") ?? ANY_STATE;
    for (const { key, value } of entries) {
      const first = value?.type === "scalar" ? value.text.replace(CURSOR, "").slice(0, MAX_SHOWN_LENGTH) : "";
      this.note(sort, key.text, first && `\`${slot.key}\` sets it to \`${first}\`.`);
    }
  }

  private gatherScalar(slot: Slot, text: string): void {
    const holder = slot.parent?.node ?? null;
    const declared = own(this.vocabulary.declarations, slot.route.join("."));
    if (declared) this.note(declared, text, textAt(holder, "name") ?? textAt(holder, "label"));
    else if (slot.sorts.includes(ANY_STATE))
      this.note(stateSortOf(holder, this.vocabulary), text.replace(/^state\./, ""));
    else if (text.includes(".")) this.gatherPaths(text);
  }

  /** A state key or a param needs no declaration, so a path that ends in one makes it known. */
  private gatherPaths(text: string): void {
    for (const [path] of text.matchAll(PATHS)) {
      const dot = path.lastIndexOf(".");
      const named = dot > 0 ? follow(this.vocabulary.paths.formula, path.slice(0, dot))?.named : undefined;
      if (named?.isFree) this.note(named.sort, path.slice(dot + 1));
    }
  }
}
