import { mdiMagnifyMinusOutline, mdiMagnifyPlusOutline } from "@mdi/js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tr } from "../i18n/translate";
import { Button } from "../ui/Button";
import type { Block, Panel } from "../wire";
import { colorOr } from "./geometry";
import { Picture } from "./Picture";
import "./displays.css";

type Of<Kind> = Extract<Block, { kind: Kind }>;

/** Renders the contents of an extension's panel: paragraphs, tables and pictures. */
export function Blocks({ panel: { title, blocks } }: { panel: Panel }) {
  return (
    <div class="blocks stack">
      {blocks.map((block, index) => {
        if (block.kind === "table") return <Table key={index} {...block} title={title} />;
        if (block.kind === "picture") return <ZoomablePicture key={index} {...block} />;
        return block.heading ? <h3 key={index}>{block.text}</h3> : <p key={index}>{block.text}</p>;
      })}
    </div>
  );
}

/** Matches a numeric cell: a number with an optional sign or unit, or a dash in place of one. */
const AMOUNT = /^([^\p{L}]*\d\S*|[-–—]?)$/u;

/** A table that is too wide scrolls sideways, with its first column fixed. */
function Table({ title, columns, rows }: Of<"table"> & { title: string }) {
  if (rows.length === 0) return null;
  const amounts = columns.map((_, at) => at > 0 && rows.every(({ cells }) => AMOUNT.test(cells[at] ?? "")));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="block-table" tabIndex={0}>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((name, at) => (
              <th key={at} scope="col" data-amount={amounts[at]}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ cells: [name, ...cells], color, strong }, index) => (
            <tr key={index} data-strong={strong}>
              <th scope="row">
                {color && <span class="block-dot" style={{ color: colorOr(color, "transparent") }} />}
                {name}
              </th>
              {cells.map((cell, at) => (
                <td key={at} data-amount={amounts[at + 1]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A picture that a tap enlarges in place, centred on the tapped point. */
function ZoomablePicture({ shapes, alt }: Of<"picture">) {
  const frame = useRef<HTMLDivElement>(null);
  /** The point to centre on while enlarged, as fractions of the width and height. */
  const [focus, setFocus] = useState<[number, number] | null>(null);
  useLayoutEffect(() => {
    if (!focus || !frame.current) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = frame.current;
    frame.current.scrollTo(focus[0] * scrollWidth - clientWidth / 2, focus[1] * scrollHeight - clientHeight / 2);
  }, [focus]);
  const tap = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
    setFocus(focus ? null : [(clientX - left) / width, (clientY - top) / height]);
  };
  return (
    <div class="zoomable-picture" data-enlarged={focus !== null}>
      {/* biome-ignore lint/a11y: the button does the same, and the keyboard must be able to scroll this */}
      <div ref={frame} class="zoomable-picture-frame" tabIndex={0} onClick={tap}>
        <Picture shapes={shapes} alt={alt} />
      </div>
      <Button
        look="quiet"
        icon={focus ? mdiMagnifyMinusOutline : mdiMagnifyPlusOutline}
        onClick={() => setFocus(focus ? null : [0.5, 0.5])}
      >
        {focus ? tr("Shrink") : tr("Enlarge")}
      </Button>
    </div>
  );
}
