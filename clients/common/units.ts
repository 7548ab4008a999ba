import { preference } from "./device/storage";

export type Units = "metric" | "imperial";

export const METERS_PER_FOOT = 0.3048;

/** Metric until chosen otherwise: rules are written in metres, and a browser's language says little of its country. */
export const units = preference<Units>("units", "metric");
