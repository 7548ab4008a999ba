/** How many rows and columns the standings take, and how many pages they turn through. */

const MAX_ROWS = 10;
const MIN_ROWS = 5;
/** The width of the screen, in units of its height, that a column of `MAX_ROWS` needs. */
const COLUMN_WIDTH = 0.52;
const COLUMN_WIDTH_WITH_TIMES = 0.66;

export interface Layout {
  rows: number;
  columns: number;
  pages: number;
}

export function layoutFor(count: number, aspectRatio: number, hasTimes = false): Layout {
  const width = hasTimes ? COLUMN_WIDTH_WITH_TIMES : COLUMN_WIDTH;
  const maxColumns = Math.max(1, Math.min(3, Math.floor(aspectRatio / width)));
  const columns = Math.max(1, Math.min(maxColumns, Math.ceil(count / MAX_ROWS)));
  const rows = Math.max(MIN_ROWS, Math.min(MAX_ROWS, Math.ceil(count / columns)));
  return { rows, columns, pages: Math.max(1, Math.ceil(count / (rows * columns))) };
}
