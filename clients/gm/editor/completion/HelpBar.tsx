import { selectedCompletion, startCompletion } from "@codemirror/autocomplete";
import type { EditorView, Panel } from "@codemirror/view";
import { mdiLightbulbOnOutline } from "@mdi/js";
import { render } from "preact";
import { tr } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import { Explanation } from "./Explanation";
import type { Found } from "./lookUp";
import type { Suggestion } from "./suggestion";

const DEBOUNCE_MS = 150;

function HelpBar({ view, explained }: { view: EditorView; explained?: Suggestion }) {
  const suggest = () => {
    view.focus();
    startCompletion(view);
  };
  return (
    <section class="help-bar" aria-label={tr("Help")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long explanation scrolls */}
      <div aria-live="polite" tabIndex={0}>
        {explained ? (
          <Explanation of={explained} />
        ) : (
          <p class="hint">{tr("Put the cursor on a word to see what it means.")}</p>
        )}
      </div>
      <Button look="quiet" icon={mdiLightbulbOnOutline} label={tr("Suggest (Ctrl+Space)")} onClick={suggest} />
    </section>
  );
}

/**
 * Explains the selected suggestion or the word at the cursor, for those who cannot point at it. It is above the text,
 * clear of a phone's keyboard.
 */
export function helpBar(view: EditorView, lookUpCursor: () => Promise<Found | null>): Panel {
  const dom = document.createElement("div");
  let atCursor: Suggestion | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const show = () => render(<HelpBar view={view} explained={selectedCompletion(view.state) ?? atCursor} />, dom);
  const explainCursor = async () => {
    const { word, field } = (await lookUpCursor()) ?? {};
    atCursor = word?.description ? word : (field ?? word);
    show();
  };
  show();
  return {
    dom,
    top: true,
    update({ docChanged, selectionSet, startState, state }) {
      if (selectedCompletion(startState) !== selectedCompletion(state)) show();
      if (!docChanged && !selectionSet) return;
      clearTimeout(timer);
      timer = setTimeout(explainCursor, DEBOUNCE_MS);
    },
    destroy: () => clearTimeout(timer),
  };
}
