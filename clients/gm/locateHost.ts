import { LOCATION_ADVICE, locationObstacle, problemOf } from "../common/device/geolocation";

const LOCATE_WITHIN_MS = 15_000;

/** Where the GM is, or else what they can do about not knowing. */
export function locate(): Promise<GeolocationCoordinates | string> {
  const obstacle = locationObstacle();
  if (obstacle) return Promise.resolve(LOCATION_ADVICE[obstacle]);
  return new Promise((resolve) =>
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(coords),
      (error) => resolve(LOCATION_ADVICE[problemOf(error)]),
      { enableHighAccuracy: true, timeout: LOCATE_WITHIN_MS },
    ),
  );
}
