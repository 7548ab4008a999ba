/** Formats numbers, times and distances in this device's language. The server sends metres and milliseconds. */

import { ENGLISH, language, locale } from "./i18n/language";
import { tr, trc, trn } from "./i18n/translate";
import { METERS_PER_FOOT, units } from "./units";
import type { Scalar } from "./wire";

/** Making an `Intl.NumberFormat` is slow, and a roster formats hundreds of numbers each second. */
const numberFormats = new Map<string, Intl.NumberFormat>();

/** Formats a number with at most this many decimals, and by default no separator of thousands. */
export function formatNumber(value: number, decimals = 2, style: Intl.NumberFormatOptions = {}): string {
  const options = { useGrouping: false, maximumFractionDigits: decimals, ...style };
  const key = JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
  numberFormats.set(key, format);
  // Adding 0 turns the -0 of a tiny negative number into 0.
  return format.format(Number(value.toFixed(decimals)) + 0);
}

/** A share between 0 and 1 as a whole percentage. It is rounded down, so that 100% means all. */
export function formatPercent(share: number): string {
  return formatNumber(Math.floor(share * 100), 0, { style: "unit", unit: "percent" });
}

/** `4:05`, or `1:04:05` from an hour up, or `2d 1:04:05` from two days. A negative time has a minus sign. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(Math.abs(ms) / 1000);
  const sign = ms < 0 && seconds > 0 ? "−" : "";
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  if (hours < 48) return `${sign}${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
  const time = `${hours % 24}:${padded(minutes)}:${padded(seconds % 60)}`;
  return sign + trc("days, abbreviated, and then a time", "{days}d {time}", { days: Math.floor(hours / 24), time });
}

/** As `formatTime`, but `6d 23h` from two days up, which is easier to read and fits a phone's top bar. */
export function formatLongTime(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  if (hours < 48) return formatTime(ms);
  return trc("days and hours, as short as possible", "{days}d {hours}h", {
    days: Math.floor(hours / 24),
    hours: hours % 24,
  });
}

const inSmallUnit = (amount: number, unit: string) => formatNumber(amount, 0, { style: "unit", unit });
const inLargeUnit = (amount: number, unit: string) =>
  formatNumber(amount, amount < 10 ? 1 : 0, { style: "unit", unit });

/** Formats a distance in this device's units. A component that calls it re-renders when the units change. */
export function formatDistance(meters: number): string {
  if (units.value === "metric")
    return meters < 999.5 ? inSmallUnit(meters, "meter") : inLargeUnit(meters / 1000, "kilometer");
  const feet = meters / METERS_PER_FOOT;
  return feet < 1000.5 ? inSmallUnit(feet, "foot") : inLargeUnit(feet / 5280, "mile");
}

export function formatArea(squareMeters: number): string {
  // `Intl` has no square metres or square feet.
  const [small, symbol, perLarge, largeUnit] =
    units.value === "metric"
      ? [squareMeters, "m²", 10_000, "hectare"]
      : [squareMeters / METERS_PER_FOOT ** 2, "ft²", 43_560, "acre"];
  return Math.round(small) < perLarge
    ? `${formatNumber(small, 0, { useGrouping: true })} ${symbol}`
    : inLargeUnit(small / perLarge, largeUnit);
}

const TIME_OF_DAY = { hour: "numeric", minute: "2-digit" } as const;

/** The time of day, with the date unless that is today. */
export function formatTimeOfDay(epochMs: number): string {
  const moment = new Date(epochMs);
  const isToday = moment.toDateString() === new Date().toDateString();
  return isToday ? moment.toLocaleTimeString(locale, TIME_OF_DAY) : formatMoment(epochMs);
}

/** A date and time in this device's time zone, such as "Sat 1 Jun, 18:00". */
export function formatMoment(moment: number | string): string {
  return new Date(moment).toLocaleString(locale, { weekday: "short", day: "numeric", month: "short", ...TIME_OF_DAY });
}

/** Formats a score or a HUD value. */
export function formatValue(value: Scalar, format: "time" | null = null): string {
  if (format === "time" && (value === null || typeof value === "number")) return formatTime(value ?? 0);
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? tr("Yes") : tr("No");
  return typeof value === "number" ? formatNumber(value) : value;
}

/** "A, B and C", or "A, B or C". The apps' English is British, so it has no comma before the last word. */
export function formatList(parts: string[], word: "and" | "or" = "and"): string {
  const type = word === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(language === ENGLISH ? "en-GB" : locale, { type }).format(parts);
}

/** "Ann, Bob and Cy", or with more than `maxNames` names "Ann, Bob and 5 others". */
export function formatNames(names: string[], maxNames = 3): string {
  if (names.length <= maxNames) return formatList(names);
  const others = trn("{count} other", "{count} others", names.length - maxNames + 1);
  return formatList([...names.slice(0, maxNames - 1), others]);
}

/** A rank as an ordinal, such as "2nd". A language uses only the forms that Unicode's rules give it. */
export function formatPlace(rank: number): string {
  switch (new Intl.PluralRules(locale, { type: "ordinal" }).select(rank)) {
    case "one":
      return trc("a place in a ranking, ordinal form 'one'", "{rank}st", { rank });
    case "two":
      return trc("a place in a ranking, ordinal form 'two'", "{rank}nd", { rank });
    case "few":
      return trc("a place in a ranking, ordinal form 'few'", "{rank}rd", { rank });
    default:
      return trc("a place in a ranking, any other ordinal", "{rank}th", { rank });
  }
}
