/** Why a browser gives no position, and what to do about it. */

export type LocationProblem = "insecure" | "unsupported" | "refused" | "unavailable";

export const LOCATION_ADVICE: Record<LocationProblem, string> = {
  insecure:
    "Browsers share your location only with https:// pages, and this one is not. Open the game by an https:// link.",
  unsupported: "This browser cannot share your location. Open this page in Safari or Chrome.",
  refused: "Location is blocked for this page. Allow it in your browser's site settings, then reload.",
  unavailable: "Your location cannot be found. Check that Location is switched on, and stand under open sky.",
};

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
