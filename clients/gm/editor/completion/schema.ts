/** The ruleset's JSON Schema, as `/api/schema` gives it, and what it allows at each place in a document. */

import { type Node, textAt, valueAt } from "./outline";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: string[];
  markdownEnumDescriptions?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | false;
  required?: string[];
  dependencies?: Record<string, Schema>;
  propertyNames?: { pattern: string };
  items?: Schema;
  anyOf?: Schema[];
  allOf?: Schema[];
  if?: Schema;
  then?: Schema;
  else?: Schema;
  /** What authors call this type, such as `team`, `path` or `formula`. */
  "x-sort"?: string;
}

/** One step of a path. A fixed word of `steps` may follow it, or any name of the sort that `named` gives. */
export interface Step {
  description?: string;
  /** Whether square brackets follow it, and not a dot. */
  isIndexed?: boolean;
  steps?: Record<string, Step>;
  /** A name that `isFree` needs no declaration. */
  named?: Step & { sort: string; isFree: boolean };
}

/** See `wage/ruleset/description/vocabulary.py`. */
export interface Vocabulary {
  paths: Record<string, Step>;
  functions: Record<string, { signature: string; description: string }>;
  formulaWords: Record<string, string>;
  declarations: Record<string, string>;
  stateSorts: Record<string, string>;
  unions: Record<string, string[]>;
  comparedWith: Record<string, string>;
}

export interface RulesetSchema extends Schema {
  definitions: Record<string, Schema>;
  "x-vocabulary": Vocabulary;
}

/** A table's entry. The key may be anything that an author typed, such as `constructor`. */
export const own = <T>(table: Record<string, T> | undefined, key: string): T | undefined =>
  table && Object.hasOwn(table, key) ? table[key] : undefined;

/** A place in a document, with every schema that may apply to the value there. */
export class Slot {
  readonly forms: Schema[] = [];

  private constructor(
    private readonly root: RulesetSchema,
    schemas: Schema[],
    readonly node: Node | null,
    readonly parent: Slot | null,
    /** The key that it is under, or that its list is under. */
    readonly key: string,
  ) {
    for (const schema of schemas) this.add(schema);
  }

  /** The schema's outermost condition would leave out a game with extensions. */
  static ofDocument(root: RulesetSchema, node: Node | null): Slot {
    return new Slot(root, [root.else ?? root], node, null, "");
  }

  get sorts(): string[] {
    return this.forms.flatMap((form) => form["x-sort"] ?? []);
  }

  /** The keys from the top of the document. A key that repeats, as `zones` in `zones` does, counts once. */
  get route(): string[] {
    const above = this.parent?.route ?? [];
    return !this.key || above.at(-1) === this.key ? above : [...above, this.key];
  }

  fieldsNamed(key: string): Schema[] {
    return this.forms.flatMap((form) => own(form.properties, key) ?? (form.additionalProperties || []));
  }

  field(key: string, node: Node | null): Slot {
    return new Slot(this.root, this.fieldsNamed(key), node, this, key);
  }

  item(node: Node | null): Slot {
    const items = this.forms.flatMap((form) => form.items ?? []);
    return new Slot(this.root, items, node, this, this.key);
  }

  private add(schema: Schema | undefined): void {
    if (!schema) return;
    this.forms.push(schema);
    if (schema.$ref) this.add(this.root.definitions[schema.$ref.slice(schema.$ref.lastIndexOf("/") + 1)]);
    if (schema.if) this.add(this.meets(schema.if) ? schema.then : schema.else);
    for (const form of schema.anyOf ?? []) this.add(form);
    if (this.node?.type !== "mapping") return;
    // What one key says of the others is more exact, so it goes first.
    if (schema.dependencies)
      this.forms.unshift(...this.node.entries.flatMap(({ key }) => own(schema.dependencies, key.text) ?? []));
    this.add(schema.allOf?.find((form) => form.if && this.meets(form.if))?.then);
  }

  private meets({ required = [], properties }: Schema): boolean {
    return required.every((key) =>
      properties?.[key] ? textAt(this.node, key) === properties[key].const : valueAt(this.node, key),
    );
  }
}
