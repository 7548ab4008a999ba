import { useMemo } from "preact/hooks";
import type { Drawn } from "../wire";
import { drawingOf } from "./geometry";
import { SvgShapes, viewBoxOf } from "./SvgShapes";

/** An extension's shapes, scaled to fit. Without `alt`, screen readers skip the picture. */
export function Picture({ shapes, alt }: { shapes: Drawn[]; alt?: string }) {
  return useMemo(() => {
    const drawing = drawingOf(shapes);
    return (
      drawing && (
        <svg class="picture" viewBox={viewBoxOf(drawing)} role="img" aria-label={alt} aria-hidden={!alt}>
          <SvgShapes svgShapes={drawing.svgShapes} />
        </svg>
      )
    );
  }, [shapes, alt]);
}
