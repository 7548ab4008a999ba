import { checkGeolocationSupport, locationAdvice, locationProblemOf } from "../common/device/geolocation";

const LOCATE_TIMEOUT_MS = 15_000;

/** The host's position or, if it cannot be found, advice to show them. */
export function locateHost(): Promise<GeolocationCoordinates | string> {
  const problem = checkGeolocationSupport();
  if (problem) return Promise.resolve(locationAdvice(problem));
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      (error) => resolve(locationAdvice(locationProblemOf(error))),
      { enableHighAccuracy: true, timeout: LOCATE_TIMEOUT_MS },
    ),
  );
}
