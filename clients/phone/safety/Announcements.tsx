import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import type { News } from "../session/notifications";
import "./safety.css";

/** They stay over everything else until they have been read. */
export function Announcements({ news: { announcements } }: { news: News }) {
  if (announcements.value.length === 0) return null;
  const dismiss = () => {
    announcements.value = [];
  };
  return (
    <Dialog title="From your host" onClose={dismiss} insistent>
      {announcements.value.map((text, index) => (
        <p key={`${index} ${text}`} class="announcement">
          {text}
        </p>
      ))}
      <Button look="signal" large onClick={dismiss}>
        Got it
      </Button>
    </Dialog>
  );
}
