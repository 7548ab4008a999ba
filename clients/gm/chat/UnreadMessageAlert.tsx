import { mdiMessageText } from "@mdi/js";
import { Button } from "../../common/ui/Button";
import { Icon } from "../../common/ui/Icon";
import type { DeskProps } from "../props";

/** The latest unread message to the hosts alone. It may be a call for help from someone too shy to press SOS. */
export function Preview({ gm }: DeskProps) {
  const unread = gm.inbox.unread.value.filter(({ playerId }) => playerId);
  const latest = unread.at(-1);
  // The Chat tab marks each conversation itself.
  if (!latest || gm.desk.tab.value === "chat") return null;
  const read = () => {
    gm.inbox.audience.value = { playerId: latest.playerId };
    gm.desk.open("chat");
  };
  return (
    <div class="alert-line row" data-tone="accent">
      <Icon path={mdiMessageText} />
      <p class="grow">
        <strong class="one-line">
          {latest.name} {unread.length > 1 && <span class="hint">+{unread.length - 1} more</span>}
        </strong>{" "}
        <span class="one-line">{latest.text}</span>
      </p>
      <Button onClick={read}>Read</Button>
    </div>
  );
}
