import { mdiArrowLeft, mdiPlay } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../common/connection/http";
import type { Problem } from "../../common/messages";
import { Button } from "../../common/ui/Button";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import { createPractice } from "../practice/practiceSession";
import { goTo, keepToken } from "../route";
import { Code } from "./codeEditor";
import { NEW_GAME } from "./drafts";
import { Manuscript } from "./editorState";
import { FileTools } from "./FileTools";
import { isOnEarth, Preview } from "./MapPreview";
import { Problems } from "./ProblemList";
import "./editor.css";
import "./codeEditor.css";

export function Editor({ hostKey, id, saved }: { hostKey: string; id: string; saved: string }) {
  const [manuscript] = useState(() => new Manuscript(hostKey, id, saved));
  const [toaster] = useState(() => new Toaster());
  // A laptop shows both.
  const [side, setSide] = useState<"code" | "map">("code");
  const sheet = useRef<HTMLDivElement>(null);
  const code = useRef<Code | null>(null);
  const [verdict, preview] = [manuscript.verdict.value, manuscript.preview.value];

  useLayoutEffect(() => {
    code.current = new Code(sheet.current as HTMLElement, manuscript.source.peek(), (text) => manuscript.write(text));
    return () => {
      code.current?.destroy();
      manuscript.close();
    };
  }, [manuscript]);
  useEffect(() => code.current?.mark(verdict?.problems ?? []), [verdict]);

  const reveal = (problem: Problem) => {
    setSide("code");
    requestAnimationFrame(() => code.current?.reveal(problem));
  };
  /** If it cannot be played, leads the author to the reason. */
  const isPlayable = async () => {
    if (await manuscript.check()) return true;
    const { problems = [], failure } = manuscript.verdict.peek() ?? {};
    const error = problems.find(({ severity }) => severity === "error");
    if (error) reveal(error);
    if (error || failure) toaster.say(failure ?? "Mend the errors first. Your draft is kept.", "problem");
    return false;
  };
  const practise = async () => {
    if (!(await isPlayable())) return;
    const setting = { placed: isOnEarth(manuscript.preview.peek()), editing: id };
    await createPractice(hostKey, { source: manuscript.source.peek() }, setting).then(
      ({ code, gmToken }) => {
        keepToken(code, gmToken);
        goTo(code);
      },
      (refusal) => toaster.say(messageOf(refusal), "problem"),
    );
  };

  return (
    <div class="editor" data-side={side}>
      <header class="editor-bar row">
        <Button look="quiet" icon={mdiArrowLeft} label="All games" onClick={() => goTo(null)} />
        <div class="grow">
          <h1 class="one-line">{preview?.name ?? (id || "New game")}</h1>
          <p class="hint one-line">
            {manuscript.changed ? "Draft, on this device" : id === NEW_GAME ? "Not saved yet" : "In the library"}
          </p>
        </div>
        <FileTools
          manuscript={manuscript}
          toaster={toaster}
          isPlayable={isPlayable}
          onReplace={(source) => code.current?.replace(source)}
        />
      </header>
      <main class="editor-body">
        <div class="editor-code" ref={sheet} />
        <Preview game={preview} outdated={verdict?.problems.some(({ severity }) => severity === "error") ?? false} />
        <Problems verdict={verdict} onPick={reveal} />
      </main>
      <footer class="editor-foot row">
        <div class="editor-sides row">
          <Button pressed={side === "code"} onClick={() => setSide("code")}>
            Rules
          </Button>
          <Button pressed={side === "map"} onClick={() => setSide("map")}>
            Map
          </Button>
        </div>
        <Button look="signal" icon={mdiPlay} onClick={practise}>
          Try it
        </Button>
      </footer>
      <Toasts toaster={toaster} />
    </div>
  );
}
