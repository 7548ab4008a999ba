import type { Drawing, Figure } from "./geometry";
import "./displays.css";

export const viewBoxOf = ({ box }: Drawing) => `${box.x} ${box.y} ${box.width} ${box.height}`;

/** The inside of an `<svg>`. */
export function Figures({ figures }: { figures: Figure[] }) {
  return (
    <g class="figures">
      {figures.map((figure, index) => {
        const paint = { fill: figure.fill, stroke: figure.stroke, "stroke-width": figure.width };
        return "path" in figure ? (
          <path
            key={index}
            d={figure.path}
            fill-opacity={figure.opacity}
            stroke-dasharray={figure.dashed ? `${2 * figure.width} ${1.5 * figure.width}` : undefined}
            {...paint}
          />
        ) : (
          <text
            key={index}
            x={figure.x}
            y={figure.y}
            font-size={figure.size}
            font-weight={figure.bold ? 800 : 500}
            {...paint}
          >
            {figure.text}
          </text>
        );
      })}
    </g>
  );
}
