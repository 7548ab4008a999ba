import { divIcon, type Marker, marker } from "leaflet";
import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { LatLng } from "../wire";
import { useLayer, useMap, useMapEvent } from "./hooks";

/** The stacking order of pins, lowest first. */
const LEVELS = ["label", "thing", "player", "you", "handle"] as const;

interface Props {
  position: LatLng;
  level: (typeof LEVELS)[number];
  /** Animates each move over this long, which should be the time until the next position arrives. */
  glideMs?: number;
  /** Makes the pin draggable, and is called with where it was dropped. */
  onDrop?: (position: LatLng) => unknown;
  children: ComponentChildren;
}

function glide(pin: Marker, ms: number): void {
  pin.getElement()?.style.setProperty("transition", ms ? `transform ${ms}ms linear` : "none");
}

/** A Leaflet marker that renders its Preact children, centred on `position`. */
export function Pin({ position: { lat, lng }, level, glideMs = 0, onDrop, children }: Props) {
  const draggable = Boolean(onDrop);
  const [content] = useState(() => document.createElement("div"));
  const pin = useMemo(() => {
    const icon = divIcon({ html: content, className: "pin", iconSize: [0, 0] });
    const zIndexOffset = LEVELS.indexOf(level) * 10_000;
    return marker([0, 0], { icon, zIndexOffset, draggable, interactive: draggable, keyboard: false });
  }, [content, level, draggable]);

  // This comes before the layer is added, so a new pin appears in place.
  useLayoutEffect(() => {
    glide(pin, glideMs);
    pin.setLatLng([lat, lng]);
  }, [pin, lat, lng, glideMs]);
  useLayer(pin);
  // On a zoom or a view reset, pins must move at once and not animate.
  useMapEvent(useMap(), "zoom viewreset", () => glide(pin, 0));

  useLayoutEffect(() => {
    const drop = () => {
      const { lat, lng } = pin.getLatLng().wrap();
      onDrop?.({ lat, lng });
    };
    pin.on("dragend", drop);
    return () => void pin.off("dragend", drop);
  }, [pin, onDrop]);

  return createPortal(children, content);
}
