import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import type { Notifications } from "../session/notifications";
import "./safety.css";

/** The host's announcements, in a dialog that stays until the player dismisses it. */
export function Announcements({ notifications }: { notifications: Notifications }) {
  const { announcements } = notifications;
  if (announcements.value.length === 0) return null;
  const dismiss = () => notifications.setAnnouncements([]);
  return (
    <Dialog title={tr("From your host")} onClose={dismiss} ignoreBackdrop>
      {announcements.value.map((text, index) => (
        <p key={`${index} ${text}`} class="announcement">
          {text}
        </p>
      ))}
      <Button look="signal" large onClick={dismiss}>
        {tr("Got it")}
      </Button>
    </Dialog>
  );
}
