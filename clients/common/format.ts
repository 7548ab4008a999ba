/** Formats numbers, times and distances for display. The server sends metres and milliseconds. */

import { METERS_PER_FOOT, units } from "./units";
import type { Scalar } from "./wire";

/** `4:05`, or `1:04:05` from an hour up, or `2d 1:04:05` from two days. A negative time has a minus sign. */
export function formatTime(ms: number): string {
  const seconds = Math.floor(Math.abs(ms) / 1000);
  const sign = ms < 0 && seconds > 0 ? "−" : "";
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  if (hours >= 48) return `${sign}${Math.floor(hours / 24)}d ${hours % 24}:${padded(minutes)}:${padded(seconds % 60)}`;
  return `${sign}${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** As `formatTime`, but `6d 23h` from two days up, which is easier to read and fits a phone's top bar. */
export function formatLongTime(ms: number): string {
  const hours = Math.floor(ms / 3_600_000);
  return hours < 48 ? formatTime(ms) : `${Math.floor(hours / 24)}d ${hours % 24}h`;
}

const roundForDisplay = (amount: number) => Number(amount.toFixed(amount < 10 ? 1 : 0));

/** Formats a distance in this device's units. A component that calls it re-renders when the units change. */
export function formatDistance(meters: number): string {
  if (units.value === "metric")
    return meters < 999.5 ? `${Math.round(meters)} m` : `${roundForDisplay(meters / 1000)} km`;
  const feet = meters / METERS_PER_FOOT;
  return feet < 1000.5 ? `${Math.round(feet)} ft` : `${roundForDisplay(feet / 5280)} mi`;
}

export function formatArea(squareMeters: number): string {
  const [small, smallName, perLarge, largeName] =
    units.value === "metric"
      ? [squareMeters, "m²", 10_000, "ha"]
      : [squareMeters / METERS_PER_FOOT ** 2, "ft²", 43_560, "ac"];
  return Math.round(small) < perLarge
    ? `${Math.round(small).toLocaleString("en")} ${smallName}`
    : `${roundForDisplay(small / perLarge)} ${largeName}`;
}

const TIME_OF_DAY = { hour: "numeric", minute: "2-digit" } as const;

/** The time of day in this device's locale, with the date unless that is today. */
export function formatTimeOfDay(epochMs: number): string {
  const moment = new Date(epochMs);
  const isToday = moment.toDateString() === new Date().toDateString();
  return isToday ? moment.toLocaleTimeString([], TIME_OF_DAY) : formatMoment(epochMs);
}

/** A date and time in this device's locale and time zone, such as "Sat 1 Jun, 18:00". */
export function formatMoment(moment: number | string): string {
  return new Date(moment).toLocaleString([], { weekday: "short", day: "numeric", month: "short", ...TIME_OF_DAY });
}

/** Formats a score or a HUD value. */
export function formatValue(value: Scalar, format: "time" | null = null): string {
  if (format === "time" && (value === null || typeof value === "number")) return formatTime(value ?? 0);
  if (value === null) return "–";
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return typeof value === "number" ? String(Number(value.toFixed(2))) : value;
}

export function formatCount(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Ann, Bob and Cy", or with more than `maxNames` names "Ann, Bob and 5 others". */
export function formatNames(names: string[], maxNames = 3): string {
  const parts =
    names.length > maxNames ? [...names.slice(0, maxNames - 1), `${names.length - maxNames + 1} others`] : names;
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** A rank as an ordinal, such as "2nd". */
export function formatPlace(rank: number): string {
  const teen = Math.floor(rank / 10) % 10 === 1;
  return `${rank}${(!teen && ["th", "st", "nd", "rd"][rank % 10]) || "th"}`;
}
