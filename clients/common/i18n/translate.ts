/**
 * Marks the apps' text for translation, and translates it. The text must be a literal, and the call must be inside a
 * function, since modules load before the catalog does. `make lint` checks both.
 */

import type { ComponentChildren } from "preact";
import Tannin, { type TanninLocaleDomain } from "tannin";
import { locale } from "./language";

/** Each English text with its translations, as `plugins/catalogs.ts` makes it from a PO file. */
export type Catalog = TanninLocaleDomain;

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Tags<Text> = Text extends `${string}</${infer Name}>${infer Rest}` ? Name | Tags<Rest> : never;
type Values<Names extends string> = [Names] extends [never] ? [] : [Record<Names, string | number>];
type Wrapper = (children: ComponentChildren) => ComponentChildren;

const PLACEHOLDER = /\{(\w+)\}/g;
const TAG = /<(\w+)>(.*?)<\/\1>/s;

let catalog: Tannin | null = null;
const numbers = new Intl.NumberFormat(locale, { useGrouping: false, maximumFractionDigits: 6 });

export function setCatalog(entries: Catalog | null): void {
  catalog = entries && new Tannin({ apps: entries });
}

function lookUp(context: string | undefined, singular: string, plural?: string, count?: number): string {
  // For a missing entry Tannin would pick between the English forms by the other language's rule.
  const isMissingPlural = plural !== undefined && !catalog?.data.apps?.[singular];
  if (catalog && !isMissingPlural) return catalog.dcnpgettext("apps", context, singular, plural, count);
  return plural === undefined || count === 1 ? singular : plural;
}

const shown = <Value>(value: Value | number) => (typeof value === "number" ? numbers.format(value) : value);

function fill(template: string, values: Record<string, string | number> = {}): string {
  return template.replace(PLACEHOLDER, (placeholder, name) => shown(values[name] ?? placeholder));
}

/** `tr("{name} is safe", { name })` */
export function tr<Text extends string>(text: Text, ...[values]: Values<Placeholders<Text>>): string {
  return fill(lookUp(undefined, text), values);
}

/** For a text that depends on a number: `trn("{count} player", "{count} players", players.length)` */
export function trn<Plural extends string>(
  singular: string,
  plural: Plural,
  count: number,
  ...[values]: Values<Exclude<Placeholders<Plural>, "count">>
): string {
  return fill(lookUp(undefined, singular, plural, count), { count, ...values });
}

/** For a text with several meanings. The context tells the translator which: `trc("button", "Close")` */
export function trc<Text extends string>(context: string, text: Text, ...[values]: Values<Placeholders<Text>>): string {
  return fill(lookUp(context, text), values);
}

/**
 * For a sentence with markup in it: `trRich("Press <b>Start</b>, {name}", { b: (text) => <b>{text}</b>, name })`.
 * Tags do not nest. Values go in after the tags are read, so a user's text never becomes markup.
 */
export function trRich<Text extends string>(
  text: Text,
  values: Record<Placeholders<Text>, ComponentChildren> & Record<Tags<Text>, Wrapper>,
): ComponentChildren {
  const given: Record<string, unknown> = values;
  const filled = (part: string) =>
    part.split(PLACEHOLDER).map((piece, at) => (at % 2 ? (shown(given[piece]) as ComponentChildren) : piece));
  // Splitting gives, again and again: plain text, a tag's name, and the text inside that tag.
  const parts = lookUp(undefined, text).split(TAG);
  return parts.map((part, at) => {
    if (at % 3 === 1) return null;
    const wrap = at % 3 === 2 ? (given[parts[at - 1] ?? ""] as Wrapper | undefined) : undefined;
    return wrap ? wrap(filled(part)) : filled(part);
  });
}
