import { mdiWifiOff } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { formatCount } from "../../common/format";
import { Notice } from "../../common/ui/Notice";
import { Waiting } from "../queue/QueueNotices";
import type { PhoneSession } from "../session/phoneSession";

const REFRESH_MS = 5000;

function formatAge(ms: number): string {
  const minutes = Math.floor(ms / 60_000);
  if (minutes < 1) return "under a minute";
  if (minutes < 120) return formatCount(minutes, "minute");
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} hours` : `${Math.floor(minutes / (24 * 60))} days`;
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
      <p>
        <strong>No connection.</strong>{" "}
        {phone.offline.active.value
          ? `Play on: what you do is saved, and judged later. Scores are ${age} old.`
          : `${phone.source.fix.value ? "Your position is live. The rest" : "This screen"} is ${age} old. Your place is kept.`}
      </p>
      <Waiting phone={phone} />
    </Notice>
  );
}
