import type { Drawing, SvgShape } from "./geometry";
import "./displays.css";

export const viewBoxOf = ({ box }: Drawing) => `${box.x} ${box.y} ${box.width} ${box.height}`;

/** Renders shapes as SVG elements. The caller supplies the enclosing `<svg>`. */
export function SvgShapes({ svgShapes }: { svgShapes: SvgShape[] }) {
  return (
    <g class="svg-shapes">
      {svgShapes.map((svgShape, index) => {
        const paint = { fill: svgShape.fill, stroke: svgShape.stroke, "stroke-width": svgShape.width };
        return "path" in svgShape ? (
          <path
            key={index}
            d={svgShape.path}
            fill-opacity={svgShape.opacity}
            stroke-dasharray={svgShape.dashed ? `${2 * svgShape.width} ${1.5 * svgShape.width}` : undefined}
            {...paint}
          />
        ) : (
          <text
            key={index}
            x={svgShape.x}
            y={svgShape.y}
            font-size={svgShape.size}
            font-weight={svgShape.bold ? 800 : 500}
            {...paint}
          >
            {svgShape.text}
          </text>
        );
      })}
    </g>
  );
}
