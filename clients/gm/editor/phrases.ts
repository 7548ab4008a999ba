import { tr, trc } from "../../common/i18n/translate";

/** CodeMirror's own texts, by their English. It puts a number in place of `$`. */
export const phrases = (): Record<string, string> => ({
  Find: trc("search and replace", "Find"),
  Replace: trc("search and replace", "Replace"),
  next: trc("search and replace", "next"),
  previous: trc("search and replace", "previous"),
  all: trc("search and replace", "all"),
  "match case": trc("search and replace", "match case"),
  regexp: trc("search and replace", "regexp"),
  "by word": trc("search and replace", "by word"),
  replace: trc("search and replace", "replace"),
  "replace all": trc("search and replace", "replace all"),
  close: trc("search and replace", "close"),
  "current match": trc("search and replace", "current match"),
  "on line": trc("search and replace, before a line's number", "on line"),
  "replaced $ matches": trc("search and replace", "matches replaced: {number}", { number: "$" }),
  "replaced match on line $": trc("search and replace", "replaced match on line {line}", { line: "$" }),
  "Go to line": tr("Go to line"),
  go: trc("go to a line", "go"),
  Completions: trc("code editor", "Completions"),
  "Control character": trc("code editor", "Control character"),
  "Selection deleted": trc("code editor", "Selection deleted"),
});
