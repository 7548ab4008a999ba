import { expect, test } from "vitest";
import { layoutFor } from "./layout";

test.each([
  [0, 16 / 9, { rows: 5, columns: 1, pages: 1 }],
  [3, 16 / 9, { rows: 5, columns: 1, pages: 1 }],
  [12, 16 / 9, { rows: 6, columns: 2, pages: 1 }],
  [30, 16 / 9, { rows: 10, columns: 3, pages: 1 }],
  [30, 4 / 3, { rows: 10, columns: 2, pages: 2 }],
  [100, 16 / 9, { rows: 10, columns: 3, pages: 4 }],
  [30, 9 / 16, { rows: 10, columns: 1, pages: 3 }],
])("%i rows on a screen of shape %f", (count, shape, layout) => {
  expect(layoutFor(count, shape)).toEqual(layout);
});

test("times get wider columns", () => {
  expect(layoutFor(100, 16 / 9, true)).toEqual({ rows: 10, columns: 2, pages: 5 });
});
