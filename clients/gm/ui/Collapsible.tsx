import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  title: string;
  /** Whether the section starts collapsed. After that it stays as the host leaves it. */
  collapsed?: boolean;
  children: ComponentChildren;
}

export function Collapsible({ title, collapsed, children }: Props) {
  const [open] = useState(!collapsed);
  return (
    <details class="panel" open={open}>
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
