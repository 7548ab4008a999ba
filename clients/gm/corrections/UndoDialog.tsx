import { mdiRedo, mdiUndo } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { formatPercent, formatTime } from "../../common/format";
import type { GmView } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { CommandReply, Consequences, DescribedInput } from "../../common/wire";
import type { CorrectionProps } from "./props";
import { formatStateKey, formatStateValue, isVisibleChange } from "./stateValues";

/** How long the server works on a request before it answers with its progress. */
const WAIT_MS = 700;
const directions = () => ({
  undo: { question: tr("Undo this?"), answer: tr("Undo it"), done: tr("Undone."), icon: mdiUndo },
  redo: { question: tr("Redo this?"), answer: tr("Redo it"), done: tr("Redone."), icon: mdiRedo },
});
const courseWarnings = () => ({
  ends: tr("This ends the game."),
  reopens: tr("This reopens the game. It waits, paused, until you resume it."),
});

/** Previews what an undo or a redo would change, and only then offers to do it. */
export function UndoDialog({ host, view, request }: CorrectionProps<"line">) {
  const { direction, seq, line } = request;
  const { question, answer, done, icon } = directions()[direction];
  const [preview, setPreview] = useState<CommandReply & Partial<Consequences>>();
  const [refusal, setRefusal] = useState<string>();
  const [progress, setProgress] = useState<number>();
  const command = { type: direction, seq, gameNumber: view.setup.gameNumber };

  const isOpen = () => host.pendingCorrection.request.peek() === request;

  /** Asks again for as long as the server is still replaying. A preview is given up once its dialog has closed. */
  const send = async (isPreview: boolean): Promise<CommandReply> => {
    setRefusal(undefined);
    try {
      for (;;) {
        const reply = await host.send({ ...command, preview: isPreview, waitMs: WAIT_MS });
        if (!("progress" in reply) || (isPreview && !isOpen())) return reply;
        setProgress(reply.progress);
      }
    } finally {
      setProgress(undefined);
    }
  };
  const loadPreview = () => send(true).then(setPreview, (failure) => setRefusal(errorMessage(failure)));
  const confirm = async () => {
    try {
      const reply = await send(false);
      host.pendingCorrection.closeIfCurrent(request);
      host.toaster.show(
        "course" in reply && reply.course === "reopens" ? `${done} ${tr("The game is paused.")}` : done,
      );
    } catch (failure) {
      setRefusal(errorMessage(failure));
      if (!isOpen()) host.toaster.show(errorMessage(failure), "error");
    }
  };
  useEffect(() => void loadPreview(), []);

  return (
    <Dialog title={question} onClose={() => host.pendingCorrection.close()}>
      <p class="undo-target">
        <time>{formatTime(line.elapsedMs)}</time> <strong>{line.text}</strong>
      </p>
      {progress !== undefined && (
        <label class="undo-progress">
          {tr("Replaying the game: {percent}", { percent: formatPercent(progress) })}
          <progress value={progress} />
        </label>
      )}
      {preview && <Preview view={view} {...preview} />}
      <footer class="dialog-foot stack">
        {preview?.course && preview.course !== "same" && (
          <Notice tone="warning">{courseWarnings()[preview.course]}</Notice>
        )}
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        {refusal && !preview ? (
          <Button large onClick={loadPreview}>
            {tr("Try again")}
          </Button>
        ) : (
          <Button look="signal" large icon={icon} disabled={!preview} onClick={confirm}>
            {preview ? answer : tr("Working it out…")}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function Preview({ view, changes = [], skipped = [], restored = [] }: { view: GmView } & Partial<Consequences>) {
  const shown = changes.filter(isVisibleChange);
  return (
    <>
      <ActionList title={tr("These would no longer count")} actions={skipped} />
      <ActionList title={tr("These would count again")} actions={restored} />
      {shown.length === 0 ? (
        <p>{tr("No score or other value would change.")}</p>
      ) : (
        <section>
          <h3>{tr("What changes")}</h3>
          <ul class="changes" aria-label={tr("What changes")}>
            {shown.map(({ subject, what, before, after }, index) => (
              <li key={index}>
                <span>
                  <strong>{subject}</strong> {formatStateKey(view, what)}
                </span>{" "}
                <span>
                  <span class="hint">{formatStateValue(view, what, before)} →</span>{" "}
                  <strong>{formatStateValue(view, what, after)}</strong>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p class="hint">{tr("Everyone stays where they are, and every player is told.")}</p>
    </>
  );
}

function ActionList({ title, actions }: { title: string; actions: DescribedInput[] }) {
  if (actions.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ol class="log" aria-label={title}>
        {actions.map(({ seq, elapsedMs, text }) => (
          <li key={seq}>
            <time>{formatTime(elapsedMs)}</time> <span class="grow">{text}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
