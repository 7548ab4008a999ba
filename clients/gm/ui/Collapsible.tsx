import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  /** At first. From then on it is as the GM leaves it. */
  folded?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, folded, children }: Props) {
  const [open] = useState(!folded);
  return (
    <details class="panel" open={open}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
