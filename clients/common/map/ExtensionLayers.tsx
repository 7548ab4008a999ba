/** What a game's extensions draw on the ground. */

import { latLngBounds, svgOverlay } from "leaflet";
import { createPortal } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Overlay, overlayOf } from "../displays/geometry";
import { Figures, viewBoxOf } from "../displays/SvgShapes";
import type { Layer } from "../drawing";
import { useLayer, useMap } from "./hooks";

/** map.css puts it over the tiles, and under zones, trails and people. */
const PANE = "drawings";

export function Layers({ layers = [] }: { layers?: Layer[] }) {
  return (
    <>
      {layers.map((layer, index) => {
        const overlay = overlayOf(layer);
        return overlay && <Sheet key={layer.id} overlay={overlay} level={index} />;
      })}
    </>
  );
}

function Sheet({ overlay, level }: { overlay: Overlay; level: number }) {
  const map = useMap();
  const [svg] = useState(() => document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  const [sheet] = useState(() => {
    if (!map.getPane(PANE)) map.createPane(PANE);
    svg.setAttribute("aria-hidden", "true");
    svg.setAttribute("preserveAspectRatio", "none");
    return svgOverlay(svg, latLngBounds(overlay.corners), { pane: PANE, className: "layer" });
  });
  useLayoutEffect(() => {
    svg.setAttribute("viewBox", viewBoxOf(overlay));
    sheet.setBounds(latLngBounds(overlay.corners)).setZIndex(level);
  }, [svg, sheet, overlay, level]);
  useLayer(sheet);

  const drawn = useMemo(() => {
    // A little wider than each line, so that it shows on both sides.
    const paper = overlay.figures.map((figure) =>
      "path" in figure ? { ...figure, width: figure.width * 1.8 } : figure,
    );
    return (
      <>
        <g class="layer-paper">
          <Figures figures={paper} />
        </g>
        <Figures figures={overlay.figures} />
      </>
    );
  }, [overlay]);
  return createPortal(drawn, svg);
}
