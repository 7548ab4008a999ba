import { mdiMessageText } from "@mdi/js";
import { trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { ConsoleProps } from "../props";

/**
 * A banner for the latest unread private message to the hosts, which may be a call for help from someone too shy to
 * press SOS.
 */
export function UnreadMessageAlert({ host }: ConsoleProps) {
  const unread = host.inbox.unread.value.filter(({ playerId }) => playerId);
  const latest = unread.at(-1);
  // The Chat tab shows its own unread counts.
  if (!latest || host.ui.tab.value === "chat") return null;
  const read = () => {
    host.inbox.audience.value = { playerId: latest.playerId };
    host.ui.openTab("chat");
  };
  return (
    <div class="alert-line row" data-tone="accent">
      <Icon path={mdiMessageText} />
      <p class="grow">
        <strong class="one-line">
          {latest.name}{" "}
          {unread.length > 1 && <span class="hint">{trn("+{count} more", "+{count} more", unread.length - 1)}</span>}
        </strong>{" "}
        <span class="one-line">{latest.text}</span>
      </p>
      <Button onClick={read}>{trc("button", "Read")}</Button>
    </div>
  );
}
