/** Spells out what a voice would misread: it takes "40 m" for a letter, and "4:05" for a time of day. */

import { ENGLISH, localeOf } from "../../common/i18n/language";

const UNITS = { m: "meter", km: "kilometer", ft: "foot", mi: "mile", s: "second", min: "minute" };
const AMOUNT = /(\d+(?:[.,]\d+)*)\s(m|km|ft|mi|s|min)(?![\p{L}\d'’/-])/gu;
const DURATION = /\b(?:(\d+):)?(\d+):(\d\d)\b/g;

/** An amount with its unit in full, such as "1.4 kilometres". The apps' English is British. */
export function inWords(amount: number, unit: string, language: string): string {
  return amount.toLocaleString(language === ENGLISH ? "en-GB" : localeOf(language), {
    style: "unit",
    unit,
    unitDisplay: "long",
    maximumFractionDigits: 2,
    useGrouping: false,
  });
}

export function withUnitsInWords(text: string, language: string): string {
  return text.replace(AMOUNT, (whole, amount: string, symbol: keyof typeof UNITS) =>
    // "1,500" is 1.5 or 1500, depending on who wrote it.
    /[.,]\d{3}|[.,].*[.,]/.test(amount) ? whole : inWords(Number(amount.replace(",", ".")), UNITS[symbol], language),
  );
}

/** Only for the app's own text. In a game's or a person's, "17:30" may well be a time of day. */
export function withDurationsInWords(text: string, language: string): string {
  return text.replace(DURATION, (_, hour, minute, second) => {
    const parts = Object.entries({ hour, minute, second }).filter(([, amount]) => Number(amount) > 0);
    return (
      parts.map(([unit, amount]) => inWords(Number(amount), unit, language)).join(" ") || inWords(0, "second", language)
    );
  });
}
