/** What a game's extensions draw on the ground. */

import { latLngBounds, svgOverlay } from "leaflet";
import { createPortal } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Overlay, overlayOf } from "../displays/geometry";
import { SvgShapes, viewBoxOf } from "../displays/SvgShapes";
import type { Layer } from "../wire";
import { useLayer, useMap } from "./hooks";

/** The Leaflet pane for layers. map.css puts it above the tiles, and below zones, trails and players. */
const PANE = "drawings";

export function ExtensionLayers({ layers = [] }: { layers?: Layer[] }) {
  return (
    <>
      {layers.map((layer, index) => {
        const overlay = overlayOf(layer);
        return overlay && <LayerOverlay key={layer.id} overlay={overlay} level={index} />;
      })}
    </>
  );
}

function LayerOverlay({ overlay, level }: { overlay: Overlay; level: number }) {
  const map = useMap();
  const [svg] = useState(() => document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  const [leafletLayer] = useState(() => {
    if (!map.getPane(PANE)) map.createPane(PANE);
    svg.setAttribute("aria-hidden", "true");
    svg.setAttribute("preserveAspectRatio", "none");
    return svgOverlay(svg, latLngBounds(overlay.corners), { pane: PANE, className: "layer" });
  });
  useLayoutEffect(() => {
    svg.setAttribute("viewBox", viewBoxOf(overlay));
    leafletLayer.setBounds(latLngBounds(overlay.corners)).setZIndex(level);
  }, [svg, leafletLayer, overlay, level]);
  useLayer(leafletLayer);

  const drawn = useMemo(() => {
    // A light halo for the dark theme, a little wider than each line so that it shows on both sides.
    const paper = overlay.svgShapes.map((svgShape) =>
      "path" in svgShape ? { ...svgShape, width: svgShape.width * 1.8 } : svgShape,
    );
    return (
      <>
        <g class="layer-halo">
          <SvgShapes svgShapes={paper} />
        </g>
        <SvgShapes svgShapes={overlay.svgShapes} />
      </>
    );
  }, [overlay]);
  return createPortal(drawn, svg);
}
