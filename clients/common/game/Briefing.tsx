import type { Setup } from "../wire";
import "./game.css";

/** The rules as the author wrote them: plain text, a paragraph to each line. */
export function Briefing({ setup }: { setup: Setup }) {
  const paragraphs = (setup.briefing || setup.abstract).trim().split(/\s*\n\s*/);
  return (
    <div class="briefing">
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </div>
  );
}
