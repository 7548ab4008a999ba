import { mdiArrowLeft, mdiPlay } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import type { Problem } from "../../common/wire";
import { storeToken } from "../credentials";
import type { SavedSource } from "../library/rulesets";
import { createPractice } from "../practice/practiceSession";
import { goTo } from "../route";
import { CodeEditor } from "./codeEditor";
import { rulesetCompletion } from "./completion/completion";
import { NEW_GAME } from "./drafts";
import { EditorState } from "./editorState";
import { FileTools } from "./FileTools";
import { isOnEarth, MapPreview } from "./MapPreview";
import { ProblemList } from "./ProblemList";
import "./editor.css";
import "./codeEditor.css";

export function Editor({ hostKey, id, saved }: { hostKey: string; id: string; saved: SavedSource }) {
  const [editor] = useState(() => new EditorState(hostKey, id, saved));
  const [toaster] = useState(() => new Toaster());
  // Which pane a phone shows. A laptop shows both.
  const [side, setSide] = useState<"code" | "map">("code");
  const codeElement = useRef<HTMLDivElement>(null);
  const code = useRef<CodeEditor | null>(null);
  const [checkResult, preview] = [editor.checkResult.value, editor.preview.value];

  useLayoutEffect(() => {
    const completion = rulesetCompletion(hostKey);
    code.current = new CodeEditor(codeElement.current as HTMLElement, editor.source.peek(), completion, (text) =>
      editor.write(text),
    );
    return () => {
      code.current?.destroy();
      editor.close();
    };
  }, [editor, hostKey]);
  useEffect(() => code.current?.mark(checkResult?.problems ?? []), [checkResult]);

  const reveal = (problem: Problem) => {
    setSide("code");
    requestAnimationFrame(() => code.current?.reveal(problem));
  };
  /** Checks the ruleset. If it has errors, moves the cursor to the first. */
  const isPlayable = async () => {
    if (await editor.check()) return true;
    const { problems = [], failure } = editor.checkResult.peek() ?? {};
    const error = problems.find(({ severity }) => severity === "error");
    if (error) reveal(error);
    if (error || failure) toaster.show(failure ?? tr("Mend the errors first. Your draft is kept."), "error");
    return false;
  };
  const practise = async () => {
    if (!(await isPlayable())) return;
    const setting = { placed: isOnEarth(editor.preview.peek()), editing: id };
    await createPractice(hostKey, { source: editor.source.peek() }, setting).then(
      ({ code, gmToken }) => {
        storeToken(code, gmToken);
        goTo(code);
      },
      (refusal) => toaster.show(errorMessage(refusal), "error"),
    );
  };

  return (
    <div class="editor" data-side={side}>
      <header class="editor-bar row">
        <Button look="quiet" icon={mdiArrowLeft} label={tr("All games")} onClick={() => goTo(null)} />
        <div class="grow">
          <h1 class="one-line">{preview?.name ?? (id || tr("New game"))}</h1>
          <p class="hint one-line">
            {editor.changed
              ? tr("Draft, on this device")
              : id === NEW_GAME
                ? tr("Not saved yet")
                : tr("In the library")}
          </p>
        </div>
        <FileTools
          editor={editor}
          toaster={toaster}
          isPlayable={isPlayable}
          onReplace={(source) => code.current?.replace(source)}
        />
      </header>
      <main class="editor-body">
        <div class="editor-code" ref={codeElement} />
        <MapPreview
          game={preview}
          outdated={checkResult?.problems.some(({ severity }) => severity === "error") ?? false}
        />
        <ProblemList checkResult={checkResult} onPick={reveal} />
      </main>
      <footer class="editor-foot row">
        <div class="editor-sides row">
          <Button pressed={side === "code"} onClick={() => setSide("code")}>
            {tr("Rules")}
          </Button>
          <Button pressed={side === "map"} onClick={() => setSide("map")}>
            {tr("Map")}
          </Button>
        </div>
        <Button look="signal" icon={mdiPlay} onClick={practise}>
          {tr("Try it")}
        </Button>
      </footer>
      <Toasts toaster={toaster} />
    </div>
  );
}
