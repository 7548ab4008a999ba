/** CodeMirror, set up for rulesets. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { highlightSelectionMatches, search, searchKeymap } from "@codemirror/search";
import { EditorState, type Extension, type Text } from "@codemirror/state";
import {
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { tr } from "../../common/i18n/translate";
import type { Problem } from "../../common/wire";
import { phrases } from "./phrases";

/** The server's file name for the edited text. A problem in any other file is in a game that this one extends. */
const OWN_FILE = "ruleset.yaml";

export const isInEditedFile = (problem: Problem) => problem.file === OWN_FILE;

const colours = HighlightStyle.define([
  { tag: tags.propertyName, class: "yaml-key" },
  { tag: [tags.string, tags.labelName], class: "yaml-string" },
  { tag: tags.comment, class: "yaml-comment" },
  { tag: [tags.punctuation, tags.meta], class: "yaml-mark" },
]);

/** The word at a problem's line and column. The server counts characters, and JavaScript counts an emoji as two. */
function rangeOf(text: Text, problem: Problem): { from: number; to: number } {
  const [number, column] = isInEditedFile(problem) ? [problem.line, problem.column] : [1, 1];
  const line = text.line(Math.max(1, Math.min(number, text.lines)));
  const before = [...line.text].slice(0, Math.max(0, column - 1)).join("").length;
  const word = /^("[^"]*"|'[^']*'|[^\s,:\]}]+|.?)/.exec(line.text.slice(before))?.[0] ?? "";
  return { from: line.from + before, to: line.from + before + word.length };
}

export class CodeEditor {
  private readonly view: EditorView;

  constructor(parent: HTMLElement, source: string, completion: Extension, onChange: (source: string) => void) {
    this.view = new EditorView({
      parent,
      doc: source,
      extensions: [
        lintGutter(),
        lineNumbers(),
        highlightActiveLine(),
        highlightActiveLineGutter(),
        highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
        highlightSelectionMatches(),
        EditorView.lineWrapping,
        history(),
        indentOnInput(),
        bracketMatching(),
        search({ top: true }),
        yaml(),
        syntaxHighlighting(colours),
        completion,
        EditorState.phrases.of(phrases()),
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
        EditorView.contentAttributes.of({
          "aria-label": tr("Ruleset"),
          "aria-description": tr(
            "For suggestions, press Control and Space. To leave with the keyboard, press Escape and then Tab.",
          ),
          tabindex: "0",
        }),
        EditorView.updateListener.of((update) => update.docChanged && onChange(update.state.doc.toString())),
      ],
    });
  }

  mark(problems: Problem[]): void {
    const { state } = this.view;
    const marks = problems.map((problem) => ({ ...rangeOf(state.doc, problem), ...problem }));
    this.view.dispatch(setDiagnostics(state, marks));
  }

  reveal(problem: Problem): void {
    const { from } = rangeOf(this.view.state.doc, problem);
    this.view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
    this.view.focus();
  }

  /** Replaces the whole text in one edit, which can be undone. */
  replace(source: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: source } });
  }

  destroy(): void {
    this.view.destroy();
  }
}
