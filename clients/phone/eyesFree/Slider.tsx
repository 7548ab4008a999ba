import { mdiChevronDoubleRight } from "@mdi/js";
import { useRef, useState } from "preact/hooks";
import { Icon } from "../../common/ui/Icon";

/** The share of the track that the knob must have travelled when it is let go. */
const FAR_ENOUGH = 0.9;
/** A touch that strays this far above or below where it began is dropped. */
const MAX_STRAY_PX = 60;

interface Props {
  label: string;
  /** The name of the button that stands in for it, for a keyboard or a screen reader. */
  name: string;
  tone?: "danger";
  onSlid(): void;
}

/** A knob that must be dragged along its whole track and let go there, which a pocket is unlikely to do. */
export function Slider({ label, name, tone, onSlid }: Props) {
  const track = useRef<HTMLDivElement>(null);
  const drag = useRef<{ x: number; y: number; lengthPx: number } | null>(null);
  const [offsetPx, setOffsetPx] = useState(0);

  const drop = () => {
    drag.current = null;
    setOffsetPx(0);
  };
  const start = (event: PointerEvent) => {
    const knob = event.currentTarget as HTMLElement;
    const lengthPx = (track.current?.clientWidth ?? 0) - knob.offsetWidth;
    knob.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, y: event.clientY, lengthPx };
  };
  const move = ({ clientX, clientY }: PointerEvent) => {
    if (!drag.current) return;
    if (Math.abs(clientY - drag.current.y) > MAX_STRAY_PX) drop();
    else setOffsetPx(Math.max(0, Math.min(drag.current.lengthPx, clientX - drag.current.x)));
  };
  const end = ({ clientX }: PointerEvent) => {
    if (drag.current && clientX - drag.current.x >= drag.current.lengthPx * FAR_ENOUGH) onSlid();
    drop();
  };
  return (
    <div class="slider" data-tone={tone} ref={track}>
      <span aria-hidden="true">{label}</span>
      <div
        class="slider-knob"
        style={{ transform: `translateX(${offsetPx}px)` }}
        onPointerDown={start}
        onPointerMove={move}
        onPointerUp={end}
        onPointerCancel={drop}
      >
        <Icon path={mdiChevronDoubleRight} />
      </div>
      <button type="button" class="visually-hidden" onClick={onSlid}>
        {name}
      </button>
    </div>
  );
}
