/** Parses coordinates from whatever the host has pasted. A link is only parsed, never fetched. */

import { parseLatLng } from "../../../common/geo";
import { tr } from "../../../common/i18n/translate";
import type { LatLng } from "../../../common/wire";
import { inEnglish, plainText } from "./coordinateSpellings";

const MAX_PASTED_LENGTH = 4000;
const NUMBER = String.raw`-?\d+(?:\.\d+)?`;
/** Degrees, then perhaps minutes, then perhaps seconds. */
const ANGLE = String.raw`(${NUMBER})(?:(?:° ?| )(\d+(?:\.\d+)?)(?:(?:' ?| )(\d+(?:\.\d+)?)"?|')?|°)?`;
const BETWEEN = "(?: ?[,;/] ?| )";
const LETTERS_AFTER = new RegExp(`^${ANGLE} ?([NSEW])${BETWEEN}?${ANGLE} ?([NSEW])$`);
const LETTERS_BEFORE = new RegExp(`^([NSEW]) ?${ANGLE}${BETWEEN}?([NSEW]) ?${ANGLE}$`);
const SIGNED = new RegExp(`^${ANGLE}${BETWEEN}${ANGLE}$`);
/** Query parameters that hold coordinates. Those for a marker are tried before those for the centre of the view. */
const MARKS = ["coordinate", "q", "query", "destination", "daddr"];
const VIEWS = ["ll", "center", "viewpoint", "sll"];

/** `languages` are the browser's, which decide whether an O is east, as in German, or west, as in French. */
export function readCoordinates(pasted: string, languages: readonly string[] = []): LatLng | null {
  const text = plainText(pasted.slice(0, MAX_PASTED_LENGTH));
  const link = linkIn(text);
  if (link) return link.protocol === "geo:" ? inGeoUri(link) : inMapLink(link);
  return inDegrees(inEnglish(text, languages));
}

/** A note for the host if the text says O, and none of the browser's languages tells whether that is east or west. */
export function coordinatesDoubt(pasted: string, languages: readonly string[]): string | null {
  const [east, west] = ["de", "fr"].map((fallback) => readCoordinates(pasted, [...languages, fallback])?.lng);
  if (east === undefined || west === undefined || east === west) return null;
  return tr("O was read as east. If it means west, as in French or Spanish, change it to W.");
}

/** Advice for the host when `readCoordinates` finds nothing in the text. */
export function coordinatesAdvice(pasted: string): string {
  return linkIn(plainText(pasted.slice(0, MAX_PASTED_LENGTH)))
    ? tr("That link has no coordinates in it. Open it, then copy the full address or the coordinates of the pin.")
    : tr("Give a latitude and a longitude, such as 51.5095, -0.1610, or a link to a map.");
}

function linkIn(text: string): URL | null {
  const address =
    /(?:https?:\/\/|geo:)\S+/i.exec(text)?.[0] ?? (/^[a-z][\w.-]*\.[a-z]+\//i.test(text) && `https://${text}`);
  try {
    return address ? new URL(address) : null;
  } catch {
    return null;
  }
}

function inGeoUri({ pathname, searchParams }: URL): LatLng | null {
  // Android writes `geo:0,0?q=LAT,LNG(label)`, or an address there.
  const asked = searchParams.get("q")?.split("(")[0] ?? "";
  return inDegrees(asked) ?? inDegrees(pathname.split(/[,;]/).slice(0, 2).join());
}

function inMapLink({ href, pathname, searchParams, hash }: URL): LatLng | null {
  const pair = (pattern: string, text: string) => new RegExp(pattern).exec(text)?.slice(1).join() ?? "";
  const values = (names: string[]) => names.map((name) => searchParams.get(name)?.replace(/^loc:|\(.*/g, "") ?? "");
  const candidates = [
    pair(`.*!3d(${NUMBER})!4d(${NUMBER})`, href),
    values(["mlat", "mlon"]).join(),
    ...values(MARKS),
    new URLSearchParams(`place=${/\/(?:place|search)\/([^/]+)/.exec(pathname)?.[1]}`).get("place") ?? "",
    pair(`/@(${NUMBER}),(${NUMBER})`, pathname),
    pair(`map=[\\d.]+/(${NUMBER})/(${NUMBER})`, hash),
    values(["lat", "lon"]).join(),
    ...values(VIEWS),
  ];
  return candidates.map(inDegrees).find(Boolean) ?? null;
}

function inDegrees(typed: string): LatLng | null {
  const text = plainText(typed).toUpperCase().replace(/[()+]/g, "").replace(/\s+/g, " ").trim();
  // Many locales write a decimal comma, as in 51,5095.
  const dotted = text.includes(".") ? text : text.replace(/(\d),(\d)/g, "$1.$2");
  const unspaced = text.replace(/^(-?\d+),(\d+),(-?\d+),(\d+)$/, "$1.$2,$3.$4");
  const spot = parseLatLng(unspaced) ?? parseLatLng(dotted) ?? inAngles(text) ?? inAngles(dotted);
  // 0,0 is what an app gives when it has no position.
  return spot?.lat === 0 && spot.lng === 0 ? null : spot;
}

function inAngles(text: string): LatLng | null {
  const [after, before] = [LETTERS_AFTER.exec(text), LETTERS_BEFORE.exec(text)];
  // Without letters or degree signs, "51 30 0" could be split in more than one way.
  const signed = text.split("°").length === 3 ? SIGNED.exec(text) : null;
  if (after) return spotOf([after[4], after.slice(1, 4)], [after[8], after.slice(5, 8)]);
  if (before) return spotOf([before[1], before.slice(2, 5)], [before[5], before.slice(6, 9)]);
  return signed && spotOf([undefined, signed.slice(1, 4)], [undefined, signed.slice(4, 7)]);
}

type Angle = [letter: string | undefined, parts: (string | undefined)[]];

function spotOf(first: Angle, second: Angle): LatLng | null {
  const [north, east] = /[EW]/.test(first[0] ?? "") ? [second, first] : [first, second];
  if (/[EW]/.test(north[0] ?? "") || /[NS]/.test(east[0] ?? "")) return null;
  const [lat, lng] = [degreesOf(north), degreesOf(east)];
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : null;
}

function degreesOf([letter = "", [degrees = "", minutes = "0", seconds = "0"]]: Angle): number {
  if (Number(minutes) >= 60 || Number(seconds) >= 60) return Number.NaN;
  const size = Math.abs(Number(degrees)) + Number(minutes) / 60 + Number(seconds) / 3600;
  return degrees.startsWith("-") || /[SW]/.test(letter) ? -size : size;
}
