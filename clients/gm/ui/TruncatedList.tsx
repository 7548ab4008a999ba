import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";

const FIRST_ROWS = 6;

/** Shows the first few rows and a "Show all" button, since a long table would push the other panels out of sight. */
export function TruncatedList<Row>({ rows, children }: { rows: Row[]; children(rows: Row[]): ComponentChildren }) {
  const [whole, setWhole] = useState(false);
  return (
    <>
      {children(whole ? rows : rows.slice(0, FIRST_ROWS))}
      {rows.length > FIRST_ROWS && (
        <Button onClick={() => setWhole(!whole)}>
          {whole ? tr("Show the top") : tr("Show all {count}", { count: rows.length })}
        </Button>
      )}
    </>
  );
}
