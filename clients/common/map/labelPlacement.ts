/** Finds each label a place beside its marker where it covers no other. All in pixels. */

export interface Point {
  x: number;
  y: number;
}

/** A rectangle whose `x` and `y` are its centre. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface Label extends Box {
  /** Whether the label may cover its own anchor point. A zone's name may, and a marker's may not. */
  centred: boolean;
  /** Where there is no room, the label covers a marker instead of being hidden. */
  essential?: boolean;
  /** The label's previous side, which it keeps if it can so that names do not jump about. */
  side?: number;
}

export const MARKER_PX = 26;
const GAP_PX = 3;

function shifts({ x: spotX, width, height, centred }: Label, frame: Box): Point[] {
  // At the map's edge, a label above or below its spot slides along until all of it shows.
  const slack = (frame.width - width) / 2;
  const slide = Math.min(Math.max(spotX, frame.x - slack), frame.x + slack) - spotX;
  const [x, y] = [(MARKER_PX + width) / 2 + GAP_PX, (MARKER_PX + height) / 2 + GAP_PX];
  const around = [
    { x: slide, y },
    { x: slide, y: -y },
    { x, y: 0 },
    { x: -x, y: 0 },
    { x: slide, y: y + height + 1 },
    { x: slide, y: -y - height - 1 },
  ];
  // A name two rows from its marker could be mistaken for a neighbour's, so only a zone's name may go that far.
  return centred ? [{ x: slide, y: 0 }, ...around] : around.slice(0, 4);
}

export function overlap(one: Box, other: Box): boolean {
  return (
    Math.abs(one.x - other.x) * 2 < one.width + other.width && Math.abs(one.y - other.y) * 2 < one.height + other.height
  );
}

/** Places the labels greedily, in order. One that finds no room gets null, and shows again on zooming in. */
export function placeLabels(labels: Label[], markers: Point[], frame: Box): ({ side: number; shift: Point } | null)[] {
  const obstacles = markers.map(({ x, y }) => ({ x, y, width: MARKER_PX, height: MARKER_PX }));
  const taken: Box[] = [];
  const inFrame = (box: Box) =>
    Math.abs(box.x - frame.x) * 2 + box.width <= frame.width + 1 &&
    Math.abs(box.y - frame.y) * 2 + box.height <= frame.height;

  return labels.map((label) => {
    const free = shifts(label, frame)
      .map((shift, side) => ({ side, shift, box: { ...label, x: label.x + shift.x, y: label.y + shift.y } }))
      .filter(({ box }) => !taken.some((other) => overlap(box, other)));
    const clear = free.filter(({ box }) => !obstacles.some((marker) => overlap(box, marker)));
    const best = clear.filter(({ box }) => inFrame(box));
    const place =
      best.find(({ side }) => side === 0 || side === label.side) ??
      best[0] ??
      clear[0] ??
      (label.essential ? free[0] : undefined);
    if (place) taken.push(place.box);
    return place ? { side: place.side, shift: place.shift } : null;
  });
}
