import { mdiRedo, mdiUndo } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../common/connection/http";
import { formatTime } from "../../common/format";
import type { GmView } from "../../common/game/view";
import type { Consequences, Deed } from "../../common/refereeing";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { MatterProps } from "./props";
import { isFelt, keyInWords, valueInWords } from "./stateValues";

const WAYS = {
  undo: { name: "Undo", done: "Undone.", icon: mdiUndo },
  redo: { name: "Redo", done: "Redone.", icon: mdiRedo },
};
const COURSES = {
  ends: "This ends the game.",
  reopens: "This reopens the game. It waits, paused, until you resume it.",
};

/** Shows what would change, and only then offers to do it. */
export function Undoing({ gm, view, matter }: MatterProps<"line">) {
  const { way, seq, line } = matter;
  const { name, done, icon } = WAYS[way];
  const [preview, setPreview] = useState<Partial<Consequences>>();
  const [refusal, setRefusal] = useState<string>();
  const command = { type: way, seq, gameNumber: view.setup.gameNumber };

  const look = async () => {
    setRefusal(undefined);
    await gm.send({ ...command, preview: true }).then(setPreview, (failure) => setRefusal(messageOf(failure)));
  };
  const confirm = async () => {
    setRefusal(undefined);
    try {
      const { course = "same" } = await gm.send(command);
      gm.referee.settle(matter);
      gm.toaster.say(course === "reopens" ? `${done} The game is paused.` : done);
    } catch (failure) {
      setRefusal(messageOf(failure));
      if (gm.referee.matter.peek() !== matter) gm.toaster.say(messageOf(failure), "problem");
    }
  };
  useEffect(() => void look(), []);

  return (
    <Dialog title={`${name} this?`} onClose={() => gm.referee.drop()}>
      <p class="disputed">
        <time>{formatTime(line.elapsedMs)}</time> <strong>{line.text}</strong>
      </p>
      {preview && <Preview view={view} {...preview} />}
      <footer class="dialog-foot stack">
        {preview?.course && preview.course !== "same" && <Notice tone="warning">{COURSES[preview.course]}</Notice>}
        {refusal && <Notice tone="danger">{refusal}</Notice>}
        {refusal && !preview ? (
          <Button large onClick={look}>
            Try again
          </Button>
        ) : (
          <Button look="signal" large icon={icon} disabled={!preview} onClick={confirm}>
            {preview ? `${name} it` : "Working out what changes…"}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}

function Preview({ view, changes = [], skipped = [], restored = [] }: { view: GmView } & Partial<Consequences>) {
  const shown = changes.filter(isFelt);
  return (
    <>
      <Deeds title="These would no longer count" deeds={skipped} />
      <Deeds title="These would count again" deeds={restored} />
      {shown.length === 0 ? (
        <p>No score or other value would change.</p>
      ) : (
        <section>
          <h3>What changes</h3>
          <ul class="changes" aria-label="What changes">
            {shown.map(({ subject, what, before, after }, index) => (
              <li key={index}>
                <span>
                  <strong>{subject}</strong> {keyInWords(what)}
                </span>{" "}
                <span>
                  <span class="hint">{valueInWords(view, what, before)} →</span>{" "}
                  <strong>{valueInWords(view, what, after)}</strong>
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <p class="hint">Everyone stays where they are, and every player is told.</p>
    </>
  );
}

function Deeds({ title, deeds }: { title: string; deeds: Deed[] }) {
  if (deeds.length === 0) return null;
  return (
    <section>
      <h3>{title}</h3>
      <ol class="log" aria-label={title}>
        {deeds.map(({ seq, elapsedMs, text }) => (
          <li key={seq}>
            <time>{formatTime(elapsedMs)}</time> <span class="grow">{text}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
