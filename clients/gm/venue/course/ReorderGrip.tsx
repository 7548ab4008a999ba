import { mdiDragVertical } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { tr } from "../../../common/i18n/translate";
import { Icon } from "../../../common/ui/Icon";

const KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };

interface Props {
  label: string;
  /** `by` is in rows, and negative for upwards. */
  onMove(by: number, byKey: boolean): unknown;
  children: ComponentChildren;
}

/** Moves its list item among the siblings that have `data-movable`: by a drag, or by the arrow and page keys. */
export function ReorderGrip({ label, onMove, children }: Props) {
  const drag = useRef<{ row: HTMLElement; grabbedAt: number; by: number } | null>(null);
  const rowsBeside = (row: HTMLElement) => [
    ...(row.parentElement?.querySelectorAll<HTMLElement>(":scope > [data-movable=true]") ?? []),
  ];
  // Measured from the top of the list, which may scroll during the drag.
  const heightOf = (event: PointerEvent, row: HTMLElement) =>
    event.clientY - (row.parentElement?.getBoundingClientRect().top ?? 0);

  const begin = (event: PointerEvent) => {
    const grip = event.currentTarget as HTMLElement;
    const row = grip.closest("li");
    if (event.button !== 0 || !row) return;
    grip.setPointerCapture(event.pointerId);
    drag.current = { row, grabbedAt: heightOf(event, row), by: 0 };
  };
  const follow = (event: PointerEvent) => {
    if (!drag.current) return;
    const { row, grabbedAt } = drag.current;
    const [rows, y] = [rowsBeside(row), heightOf(event, row)];
    const index = rows.filter((other) => other !== row && other.offsetTop + other.offsetHeight / 2 < y).length;
    const by = index - rows.indexOf(row);
    drag.current.by = by;
    row.dataset.dragged = "true";
    row.style.transform = `translateY(${y - grabbedAt}px)`;
    for (const [at, other] of rows.entries())
      other.dataset.drop = at !== index || !by ? "" : by < 0 ? "above" : "below";
  };
  const end = (isDropped: boolean) => {
    if (!drag.current) return;
    const { row, by } = drag.current;
    drag.current = null;
    row.dataset.dragged = row.style.transform = "";
    for (const other of rowsBeside(row)) other.dataset.drop = "";
    if (isDropped && by) onMove(by, false);
  };
  const press = (event: KeyboardEvent) => {
    const by = KEYS[event.key];
    if (!by) return;
    event.preventDefault();
    onMove(by, true);
  };
  return (
    <button
      type="button"
      class="checkpoint-grip"
      aria-label={label}
      title={tr("Drag it, or press the arrow keys")}
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={() => end(true)}
      onPointerCancel={() => end(false)}
      onKeyDown={press}
    >
      <Icon path={mdiDragVertical} />
      <span class="checkpoint-mark">{children}</span>
    </button>
  );
}
