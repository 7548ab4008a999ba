import { useEffect } from "preact/hooks";
import type { DeskProps } from "../props";
import { describe } from "../safety/alertActions";

/** The title is all that shows of a console in another tab, so it carries what is waiting there. */
export function useTitle({ gm, view }: DeskProps): void {
  const [call] = gm.alerts.calls.value;
  const waiting = gm.alerts.open.value.length + gm.inbox.unread.value.length + (gm.group.value?.waiting.length ?? 0);
  const title = call ? `🆘 ${describe(call)}` : `${waiting ? `(${waiting}) ` : ""}${gm.code} · ${view.setup.name}`;
  useEffect(() => {
    const before = document.title;
    document.title = title;
    return () => {
      document.title = before;
    };
  }, [title]);
}
