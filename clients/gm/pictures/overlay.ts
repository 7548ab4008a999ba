import { requestJson } from "../../common/connection/http";
import { distanceMeters } from "../../common/geo";
import type { LatLng, MapOverlay } from "../../common/wire";
import type { HostSession } from "../session/hostSession";

export function middleOf({ north, south, east, west }: MapOverlay): LatLng {
  const lng = (east + west) / 2;
  return { lat: (north + south) / 2, lng: lng > 180 ? lng - 360 : lng };
}

/** Whether a position is too far from an overlay to be on it, however that is turned. */
export function isOffOverlay(overlay: MapOverlay, position: LatLng): boolean {
  const middle = middleOf(overlay);
  return distanceMeters(middle, position) > distanceMeters(middle, { lat: overlay.north, lng: overlay.west });
}

/** Has the server store a KMZ's ground overlay, for `set_overlay`. Throws a `RefusalError`. */
export function uploadOverlay(host: Pick<HostSession, "code" | "token">, kmz: Blob): Promise<MapOverlay> {
  return requestJson<MapOverlay>(`/api/sessions/${host.code}/overlay`, { token: host.token, body: kmz });
}

/** Makes a KMZ's ground overlay the map, and places a game that is not placed on it. Throws a `RefusalError`. */
export async function applyOverlay(host: HostSession, kmz: Blob, step: number): Promise<void> {
  const overlay = await uploadOverlay(host, kmz);
  await host.send({ type: "set_overlay", overlay, step });
  if (!host.view.peek()?.setup.placement) await host.send({ type: "place", ...middleOf(overlay), step });
}
