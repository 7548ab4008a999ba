/** The CodeMirror extension that completes a ruleset and explains its words. */

import {
  acceptCompletion,
  autocompletion,
  type Completion,
  type CompletionContext,
  moveCompletionSelection,
  pickedCompletion,
  selectedCompletionIndex,
} from "@codemirror/autocomplete";
import type { EditorState, Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, keymap, showPanel } from "@codemirror/view";
import { explanationElement } from "./Explanation";
import { helpBar } from "./HelpBar";
import { LanguageSource } from "./languageSource";
import { lookUp } from "./lookUp";
import type { Suggestion } from "./suggestion";
import "./completion.css";

/** `rest` is the length of the word's part after the cursor, which is replaced too. */
function asCompletion(suggestion: Suggestion, rest: number): Completion & Suggestion {
  const { label, detail, description, boost, replacesDot } = suggestion;
  const apply = (view: EditorView, completion: Completion, start: number, cursor: number) => {
    const [from, to] = [replacesDot ? start - 1 : start, Math.min(cursor + rest, view.state.doc.length)];
    let [before, after = ""] = suggestion.insert ?? [label];
    // The dot or bracket that it would add may be there already.
    if (/[.([]$/.test(before) && before.at(-1) === view.state.sliceDoc(to, to + 1))
      [before, after] = [before.slice(0, -1), ""];
    view.dispatch({
      changes: { from, to, insert: before + after },
      selection: { anchor: from + before.length },
      annotations: pickedCompletion.of(completion),
      userEvent: "input.complete",
      scrollIntoView: true,
    });
  };
  const info = description ? () => explanationElement(suggestion) : undefined;
  return { label, detail, description, boost, apply, info, type: suggestion.continues ? "start" : undefined };
}

/** Nothing is selected until an arrow key is pressed, so that Enter never replaces a new name with a known one. */
function acceptFirstOrSelected(view: EditorView): boolean {
  if (selectedCompletionIndex(view.state) === null) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

export function rulesetCompletion(hostKey: string): Extension {
  const source = new LanguageSource(hostKey);
  const lookUpAt = async (state: EditorState, position: number) => {
    const text = state.doc.toString();
    const language = await source.languageOf(text);
    return language && lookUp(text, position, language);
  };
  const complete = async ({ state, pos, explicit }: CompletionContext) => {
    const found = await lookUpAt(state, pos);
    if (!found || !(explicit || found.isExpected || found.from < pos)) return null;
    const options = found.options.map((option) => asCompletion(option, found.to - pos));
    return { from: found.from, options, validFor: /^\w*$/ };
  };
  const explain = async (view: EditorView, position: number) => {
    const found = await lookUpAt(view.state, position);
    const word = found?.word;
    if (!found || !(word?.description || word?.detail)) return null;
    return { pos: found.from, end: found.to, above: true, create: () => ({ dom: explanationElement(word) }) };
  };
  return [
    autocompletion({
      override: [complete],
      selectOnOpen: false,
      interactionDelay: 0,
      icons: false,
      activateOnCompletion: ({ type }) => type === "start",
    }),
    keymap.of([{ key: "Tab", run: acceptFirstOrSelected }]),
    hoverTooltip(explain, { hideOnChange: true }),
    showPanel.of((view) => helpBar(view, () => lookUpAt(view.state, view.state.selection.main.head))),
  ];
}
