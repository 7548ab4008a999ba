import { render } from "preact";
import type { Suggestion } from "./suggestion";

export function Explanation({ of: { label, detail, description = "" } }: { of: Suggestion }) {
  return (
    <p class="explanation" lang="en">
      <strong>{label}</strong>
      {detail && <em>{detail.startsWith("(") ? detail : ` (${detail})`}</em>}{" "}
      {description.split("`").map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}
    </p>
  );
}

/** For one of CodeMirror's tooltips. */
export function explanationElement(suggestion: Suggestion): HTMLElement {
  const element = document.createElement("div");
  render(<Explanation of={suggestion} />, element);
  return element;
}
