import { mdiArrowLeft } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { leaveReview } from "../route";
import "./review.css";

interface Props {
  title: string;
  note?: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The header and layout of a replay, a results page and their loading screen. */
export function ReviewLayout({ title, note, tools, children }: Props) {
  return (
    <div class="review">
      <header class="review-bar row">
        <Button look="quiet" icon={mdiArrowLeft} label={trc("button", "Back")} onClick={leaveReview} />
        <div class="grow">
          <h1>{title}</h1>
          {note && <p class="hint one-line">{note}</p>}
        </div>
        {tools}
      </header>
      {children}
    </div>
  );
}

/** A centred message in place of a replay. */
export function ReviewMessage({ children }: { children: ComponentChildren }) {
  return (
    <main class="review-message">
      <div class="stack">{children}</div>
    </main>
  );
}
