import { DomUtil, type Map as LeafletMap } from "leaflet";
import { useEffect } from "preact/hooks";
import { useMap, useMapEvent } from "./hooks";
import { overlap, placeLabels } from "./labelPlacement";

/** No screen has room for more labels. The rest are hidden without looking for a place. */
const MAX_LABELS = 150;

/** Moves every `.pin-name` and `.pin-text` clear of the others, and hides those that find no room. */
export function LabelLayout() {
  const map = useMap();
  useEffect(() => layOutLabels(map));
  useMapEvent(map, "moveend", () => layOutLabels(map));
  return null;
}

function layOutLabels(map: LeafletMap): void {
  const size = map.getSize();
  const frame = { ...map.containerPointToLayerPoint(size.divideBy(2)), width: size.x, height: size.y };
  // Use each pin's final position, and not where its animation has got to.
  const pins = [...map.getContainer().querySelectorAll<HTMLElement>(".pin")]
    .map((pin) => ({ ...DomUtil.getPosition(pin), pin, label: pin.querySelector<HTMLElement>(".pin-name, .pin-text") }))
    .filter(({ x, y }) => overlap({ x, y, width: 0, height: 0 }, frame))
    .sort((one, other) => Number(other.pin.style.zIndex) - Number(one.pin.style.zIndex));

  const markers = pins.filter(({ label }) => !label?.matches(".pin-text"));
  const labels = pins.flatMap(({ x, y, label: element }) => {
    if (!element) return [];
    const [width, height, side] = [element.offsetWidth, element.offsetHeight, Number(element.dataset.side)];
    return {
      x,
      y,
      width,
      height,
      side,
      centred: element.matches(".pin-text"),
      essential: element.dataset.kind === "you",
      element,
    };
  });
  // Place the viewer's own name first, then names with a mark such as "it".
  const marked = ({ element }: { element: HTMLElement }) => Number(element.querySelector(".pin-mark") !== null);
  labels.sort((one, other) => Number(other.essential) - Number(one.essential) || marked(other) - marked(one));

  const places = placeLabels(labels.slice(0, MAX_LABELS), markers, frame);
  for (const [index, { element }] of labels.entries()) {
    const place = places[index];
    element.dataset.crowded = String(!place);
    if (!place) continue;
    element.dataset.side = String(place.side);
    element.style.setProperty("--label-x", `${place.shift.x}px`);
    element.style.setProperty("--label-y", `${place.shift.y}px`);
  }
}
