/** The language of the apps on this device. It is fixed for the life of the page. */

import { Stored } from "../device/storage";

export const ENGLISH = "en";

/** English, and the name of each file in `locales/`. */
export const languages: readonly string[] = [ENGLISH, ...TRANSLATED_LANGUAGES];

const choice = new Stored<string>("device", "language");
const browserTags = globalThis.navigator?.languages ?? [];

/** The language of a tag such as `de-CH`, or `de_CH` as Android names its voices. */
export const languageOf = (tag: string) => tag.toLowerCase().replace(/[-_].*/, "");

/** The first of these tags, such as `de-CH`, whose language is offered. Else English. */
export function negotiate(tags: readonly string[], offered: readonly string[]): string {
  return tags.map(languageOf).find((wish) => offered.includes(wish)) ?? ENGLISH;
}

/** What was chosen in Settings, or null to follow the browser. */
export const chosenLanguage = choice.read();

export const language = negotiate([chosenLanguage ?? "", ...browserTags], languages);

/** The tag for `Intl`: the language, with the browser's region if it names one. Else English has a 24-hour clock. */
export function localeOf(named: string): string {
  return browserTags.find((tag) => languageOf(tag) === named) ?? (named === ENGLISH ? "en-GB" : named);
}

export const locale = localeOf(language);

/** Reloads the page, since the socket and all that it has sent are in the old language too. */
export function chooseLanguage(chosen: string | null): void {
  choice.write(chosen);
  location.reload();
}

/** A language's name, by default in that language itself. */
export function languageName(named: string, readIn = named): string {
  const name = new Intl.DisplayNames(readIn, { type: "language" }).of(named) ?? named;
  return name.charAt(0).toLocaleUpperCase(readIn) + name.slice(1);
}
