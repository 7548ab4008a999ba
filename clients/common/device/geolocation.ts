/** Why a browser gives no position, and what to do about it. */

import { tr } from "../i18n/translate";

export type LocationProblem = "insecure" | "unsupported" | "refused" | "unavailable";

export function locationAdvice(problem: LocationProblem): string {
  return {
    insecure: tr(
      "Browsers share your location only with https:// pages, and this one is not. Open the game by an https:// link.",
    ),
    unsupported: tr("This browser cannot share your location. Open this page in Safari or Chrome."),
    refused: tr("Location is blocked for this page. Allow it in your browser's site settings, then reload."),
    unavailable: tr("Your location cannot be found. Check that Location is switched on, and stand under open sky."),
  }[problem];
}

/**
 * Call this before asking for a position: over plain http, a browser reports the same error as when the user denies
 * permission.
 */
export function checkGeolocationSupport(): LocationProblem | null {
  if (!isSecureContext) return "insecure";
  return navigator.geolocation ? null : "unsupported";
}

export function locationProblemOf(error: GeolocationPositionError): LocationProblem {
  return error.code === error.PERMISSION_DENIED ? "refused" : "unavailable";
}
