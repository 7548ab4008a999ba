/** Suggestions for a mapping's keys, and for its `kind`. */

import type { Schema, Slot } from "./schema";
import type { Suggestion } from "./suggestion";

function describe(label: string, field: Schema, isRequired: boolean): Suggestion {
  const usual = field.default === undefined ? "" : ` By default \`${field.default}\`.`;
  return {
    label,
    description: (field.description ?? "") + usual,
    ...(isRequired && { detail: "required", boost: label === "kind" ? 2 : 1 }),
  };
}

/** The keys that the slot's mapping may have and lacks so far. */
export function keysOf(slot: Slot): Suggestion[] {
  const present = slot.node?.type === "mapping" ? slot.node.entries.map(({ key }) => key.text) : [];
  const required = slot.forms.flatMap((form) => form.required ?? []).filter((key) => key !== "option");
  // One way to work out a value rules out the keys of the others.
  const patterns = slot.forms.flatMap((form) => (form.propertyNames ? new RegExp(form.propertyNames.pattern) : []));
  return slot.forms
    .flatMap((form) => Object.entries(form.properties ?? {}))
    .filter(([key]) => !present.includes(key) && patterns.every((pattern) => pattern.test(key)))
    .map(([key, field]) => describe(key, field, required.includes(key)));
}

/** The fixed words that the slot's value may be. */
export function wordsOf(forms: Schema[]): Suggestion[] {
  return forms.flatMap((form) => {
    const words = form.type === "boolean" || form.const === true ? ["true", "false"] : (form.enum ?? []);
    return words.map((label, index) => ({ label, description: form.markdownEnumDescriptions?.[index], boost: 1 }));
  });
}

/** The kinds that a mapping could have in the slot. */
export function kindsOf(slot: Slot): Suggestion[] {
  const fields = slot.forms.flatMap((form) => (form.allOf && form.properties?.kind) || []);
  return wordsOf(fields).map((kind) => ({ ...kind, detail: "kind" }));
}
