import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";

const FIRST_ROWS = 6;

/** A table of thirty would push every other panel out of sight, so it shows its top until asked. */
export function Shortened<Row>({ rows, children }: { rows: Row[]; children(rows: Row[]): ComponentChildren }) {
  const [whole, setWhole] = useState(false);
  return (
    <>
      {children(whole ? rows : rows.slice(0, FIRST_ROWS))}
      {rows.length > FIRST_ROWS && (
        <Button onClick={() => setWhole(!whole)}>{whole ? "Show the top" : `Show all ${rows.length}`}</Button>
      )}
    </>
  );
}
