/**
 * Flat-earth approximations, accurate across a park. They serve drawing and steering; the server measures for the
 * rules.
 */

import { tr } from "./i18n/translate";
import type { LatLng } from "./wire";

export interface Offset {
  east: number;
  north: number;
}

const METERS_PER_DEGREE = 111_195;
const RADIANS = Math.PI / 180;

const wrapped = (lng: number) => lng - 360 * Math.round(lng / 360);

export function offsetBetween(from: LatLng, to: LatLng): Offset {
  return {
    east: wrapped(to.lng - from.lng) * METERS_PER_DEGREE * Math.cos(from.lat * RADIANS),
    north: (to.lat - from.lat) * METERS_PER_DEGREE,
  };
}

/** The position at an offset in metres from another. */
export function moved(from: LatLng, { east, north }: Offset): LatLng {
  return {
    lat: from.lat + north / METERS_PER_DEGREE,
    lng: wrapped(from.lng + east / (METERS_PER_DEGREE * Math.cos(from.lat * RADIANS))),
  };
}

/** The great-circle distance, since a bad fix or a misplaced map can be a continent away. */
export function distanceMeters(from: LatLng, to: LatLng): number {
  const haversine = (degrees: number) => Math.sin((degrees * RADIANS) / 2) ** 2;
  const narrowing = Math.cos(from.lat * RADIANS) * Math.cos(to.lat * RADIANS);
  const share = haversine(to.lat - from.lat) + narrowing * haversine(to.lng - from.lng);
  return (2 * Math.asin(Math.sqrt(Math.min(share, 1))) * METERS_PER_DEGREE) / RADIANS;
}

/** The bearing from one position to another, clockwise from north. */
export function bearingDegrees(from: LatLng, to: LatLng): number {
  const { east, north } = offsetBetween(from, to);
  return (Math.atan2(east, north) / RADIANS + 360) % 360;
}

/** The nearest of the eight points of the compass. */
export function compassPoint(bearing: number): string {
  const points = [
    tr("north"),
    tr("north-east"),
    tr("east"),
    tr("south-east"),
    tr("south"),
    tr("south-west"),
    tr("west"),
    tr("north-west"),
  ];
  return points[Math.round(bearing / 45) % 8] as string;
}

/** Reads "51.5095, -0.161", as map sites copy it. */
export function parseLatLng(text: string): LatLng | null {
  const match = /^\(?(-?\d+(?:\.\d+)?)(?:\s*[,;]\s*|\s+)(-?\d+(?:\.\d+)?)\)?$/.exec(text.trim().replaceAll("−", "-"));
  if (!match) return null;
  const [lat, lng] = [Number(match[1]), Number(match[2])];
  return Math.abs(lat) <= 90 && Math.abs(lng) <= 180 ? { lat, lng } : null;
}
