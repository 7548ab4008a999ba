import { mdiClose, mdiCloudUpload } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { PhoneSession } from "../session/phoneSession";
import { describeEntries } from "./entries";
import "./queue.css";

/** A backlog of fewer fixes than this is through before a notice could be read. */
const MIN_FIXES_TO_MENTION = 30;

/** What is waiting for a signal. It is part of the notice that there is no connection. */
export function Waiting({ phone: { queue } }: { phone: PhoneSession }) {
  const waiting = describeEntries(queue.waiting.value);
  return waiting ? <p>{tr("Not sent yet: {things}.", { things: waiting })}</p> : null;
}

/** Says when what is waiting could be lost. */
export function QueueWarnings({ phone: { queue } }: { phone: PhoneSession }) {
  if (queue.waiting.value.length === 0) return null;
  return (
    <>
      {queue.isFull("fix") && <strong>{tr("This phone can keep no more of your track. Find a signal.")} </strong>}
      {!queue.durable.value && (
        <strong>{tr("Do not close or reload this page: this browser cannot store what you do.")}</strong>
      )}
    </>
  );
}

/** Shown while the backlog is being sent. */
export function Uploading({ phone: { live, uploader } }: { phone: PhoneSession }) {
  if (!live || uploader.caughtUp.value) return null;
  const { backlog } = uploader;
  if (backlog.length < MIN_FIXES_TO_MENTION && backlog.every(({ kind }) => kind === "fix")) return null;
  return (
    <Notice icon={mdiCloudUpload}>
      <strong>{tr("Sending {things}.", { things: describeEntries(backlog) })}</strong> {tr("Keep this page open.")}
    </Notice>
  );
}

/** The late verdicts. They stay until they are dismissed, since a toast is missed in a pocket. */
export function Verdicts({ phone: { queue } }: { phone: PhoneSession }) {
  const judged = queue.entries.value.filter(({ verdict }) => verdict);
  if (judged.length === 0) return null;
  return (
    <Notice tone={judged.every(({ verdict }) => verdict?.counted) ? "accent" : "warning"}>
      <div class="row">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <ul class="verdicts grow" aria-label={tr("What you saved without a signal")} tabIndex={0}>
          {judged.map(({ id, verdict }) => (
            <li key={id} data-counted={verdict?.counted}>
              {verdict?.text}
            </li>
          ))}
        </ul>
        <Button look="quiet" icon={mdiClose} label={tr("Dismiss")} onClick={() => queue.remove(judged)} />
      </div>
    </Notice>
  );
}
