import { useMemo } from "preact/hooks";
import type { Drawn } from "../drawing";
import { drawingOf } from "./geometry";
import { Figures, viewBoxOf } from "./SvgShapes";

/** Shapes at whatever scale fits. Without `alt` it is decoration. */
export function Picture({ shapes, alt }: { shapes: Drawn[]; alt?: string }) {
  return useMemo(() => {
    const drawing = drawingOf(shapes);
    return (
      drawing && (
        <svg class="picture" viewBox={viewBoxOf(drawing)} role="img" aria-label={alt} aria-hidden={!alt}>
          <Figures figures={drawing.figures} />
        </svg>
      )
    );
  }, [shapes, alt]);
}
