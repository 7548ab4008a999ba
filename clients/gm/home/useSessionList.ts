import { useCallback, useEffect, useState } from "preact/hooks";
import type { SessionCard } from "../../common/wire";
import { listSessions } from "../session/api";

/** How often sessions are polled, which bounds the delay before an SOS shows. */
const POLL_MS = 2000;
/** After this long without a reply, the page warns that it would miss an SOS. */
const DISCONNECTED_AFTER_MS = 10_000;

/** The server's sessions, kept up to date. `sessions` is null until the first reply. */
export function useSessionList(hostKey: string) {
  const [sessions, setSessions] = useState<SessionCard[] | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [disconnected, setDisconnected] = useState(false);
  const [last] = useState({ replyAt: Date.now() });
  const refresh = useCallback(
    () =>
      listSessions(hostKey).then((cards) => {
        last.replyAt = Date.now();
        setDisconnected(false);
        setFailure(null);
        setSessions(cards);
      }, setFailure),
    [hostKey, last],
  );
  const loaded = sessions !== null;
  useEffect(() => void refresh(), [refresh]);
  useEffect(() => {
    if (!loaded) return;
    // Polling continues in a hidden tab, where the siren can still be heard.
    const timer = setInterval(() => {
      setDisconnected(!document.hidden && Date.now() - last.replyAt > DISCONNECTED_AFTER_MS);
      refresh();
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [refresh, last, loaded]);
  return { sessions, failure, refresh, disconnected: disconnected && Boolean(sessions?.length) };
}
