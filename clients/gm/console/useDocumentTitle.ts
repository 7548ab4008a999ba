import { useEffect } from "preact/hooks";
import type { ConsoleProps } from "../props";
import { alertText } from "../safety/alertActions";

/**
 * Puts an SOS or the unread count in the document's title, which is all that shows of a console in a background tab.
 */
export function useDocumentTitle({ host, view }: ConsoleProps): void {
  const [call] = host.alerts.openSos.value;
  const waiting =
    host.alerts.open.value.length + host.inbox.unread.value.length + (host.group.value?.waiting.length ?? 0);
  const title = call ? `🆘 ${alertText(call)}` : `${waiting ? `(${waiting}) ` : ""}${host.code} · ${view.setup.name}`;
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}
