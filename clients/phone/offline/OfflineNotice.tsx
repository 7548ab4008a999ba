import { mdiChevronDown, mdiWifiOff } from "@mdi/js";
import { useEffect, useRef, useState } from "preact/hooks";
import { tr, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import { QueueWarnings, Waiting } from "../queue/QueueNotices";
import type { PhoneSession } from "../session/phoneSession";
import "./offline.css";

const REFRESH_MS = 5000;
const READING_MS = 10_000;

function formatAge(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return tr("under a minute old");
  if (minutes < 120) return trn("{count} minute old", "{count} minutes old", minutes);
  if (minutes < 48 * 60) return trn("{count} hour old", "{count} hours old", Math.floor(minutes / 60));
  return trn("{count} day old", "{count} days old", Math.floor(minutes / (24 * 60)));
}

/** Says that there is no connection, what is waiting, and how old the view is. */
export function OfflineNotice({ phone }: { phone: PhoneSession }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const age = formatAge(now - phone.heardAt);
  return (
    <Notice tone="warning" icon={mdiWifiOff}>
      {phone.offline.active.value ? (
        <PlayOn phone={phone} age={age} />
      ) : (
        <>
          <p>
            <strong>{tr("No connection.")}</strong>{" "}
            {phone.source.fix.value
              ? tr("Your position is live. The rest is {minutesOld}. Your place is kept.", { minutesOld: age })
              : tr("This screen is {minutesOld}. Your place is kept.", { minutesOld: age })}
          </p>
          <Waiting phone={phone} />
        </>
      )}
      <QueueWarnings phone={phone} />
    </Notice>
  );
}

/** It may be on screen for a whole run, so it folds to one line once there has been time to read it. */
function PlayOn({ phone, age }: { phone: PhoneSession; age: string }) {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const timer = setTimeout(() => details.current?.removeAttribute("open"), READING_MS);
    return () => clearTimeout(timer);
  }, []);
  const unsent = phone.queue.waiting.value.filter(({ kind }) => kind !== "fix").length;
  return (
    <details ref={details} class="play-on" open>
      <summary>
        <span class="grow">
          <strong>{tr("No connection.")}</strong> {tr("Play on.")}
          {unsent > 0 && ` ${trn("{count} to send.", "{count} to send.", unsent)}`}
        </span>
        <Icon path={mdiChevronDown} />
      </summary>
      <p>{tr("What you do is saved, and judged later. Scores are {minutesOld}.", { minutesOld: age })}</p>
      <Waiting phone={phone} />
    </details>
  );
}
