import { mdiFitToScreenOutline, mdiMinus, mdiPlus } from "@mdi/js";
import { bounds, latLngBounds } from "leaflet";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tr } from "../i18n/translate";
import { Button } from "../ui/Button";
import type { LatLng } from "../wire";
import { useMap, useMapEvent } from "./hooks";

const MARGIN_PX = 28;
const MAX_ZOOM = 19.5;
/** The zoom for a single point: far enough out to recognise the neighbourhood. */
const LONE_SPOT_ZOOM = 17;

interface Props {
  /** What to keep in view, until the viewer pans or zooms for themselves. */
  subject: LatLng[];
  /** When this key changes, the camera refits the subject even if the viewer has panned or zoomed. */
  scene: string;
  /** The height at the bottom of the map that buttons cover. */
  coveredPx?: number;
  /** The height at the top of the map that is covered. */
  coveredTopPx?: number;
  marginPx?: number;
  /** Adds zoom buttons on devices with a mouse. Touch screens pinch instead. */
  zoomButtons?: boolean;
  /** Buttons in place of "Show the whole game". */
  children?: ComponentChildren;
}

/** Keeps `subject` in view until the viewer pans or zooms, and renders the map's buttons. */
export function Camera(props: Props) {
  const { subject, scene, coveredPx = 0, coveredTopPx = 0, marginPx = MARGIN_PX, zoomButtons, children } = props;
  const map = useMap();
  const control = useRef<"camera" | "framing" | "viewer">("camera");
  const framed = useRef<string | null>(null);

  const frame = () => {
    if (subject.length === 0 || map.getSize().y <= 2 * marginPx + coveredPx + coveredTopPx) return;
    control.current = "framing";
    const maxZoom = subject.length === 1 ? LONE_SPOT_ZOOM : MAX_ZOOM;
    map.fitBounds(latLngBounds(subject), {
      paddingTopLeft: [marginPx, marginPx + coveredTopPx],
      paddingBottomRight: [marginPx, marginPx + coveredPx],
      maxZoom,
      animate: false,
    });
    control.current = "camera";
    framed.current = scene;
  };

  useMapEvent(map, "dragstart zoomstart", () => {
    if (control.current === "camera") control.current = "viewer";
  });
  useMapEvent(map, "resize", () => control.current === "camera" && frame());
  useLayoutEffect(() => {
    const seen = bounds([0, 0], map.getSize().subtract([0, coveredPx]));
    const escaped = () => subject.some((spot) => !seen.contains(map.latLngToContainerPoint(spot)));
    if (framed.current !== scene || (control.current === "camera" && escaped())) frame();
  });

  return (
    <div class="map-buttons">
      {zoomButtons && (
        <div class="map-zoom">
          <Button icon={mdiPlus} label={tr("Zoom in")} onClick={() => map.zoomIn()} />
          <Button icon={mdiMinus} label={tr("Zoom out")} onClick={() => map.zoomOut()} />
        </div>
      )}
      {children ??
        (subject.length > 0 && (
          <Button icon={mdiFitToScreenOutline} label={tr("Show the whole game")} onClick={frame} />
        ))}
    </div>
  );
}
