import { mdiDeleteOutline, mdiTrophyOutline } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { SessionCard } from "../../common/wire";
import { goTo } from "../route";

/** The card of a session that the server could not load, and whose files still hold people's names and routes. */
export function UnreadableSessionCard({ session, onDelete }: { session: SessionCard; onDelete: () => void }) {
  const { code, name, unreadable } = session;
  return (
    <li class="card stack session-card">
      <div>
        <span class="row">
          <strong>{code}</strong>
          <Badge tone="danger">{tr("Cannot be opened")}</Badge>
        </span>
        <p class="hint one-line">{name}</p>
        <p class="hint">{unreadable}</p>
        <p class="hint">{tr("Its files hold people's names and routes, and stay until you delete them.")}</p>
      </div>
      <Button icon={mdiTrophyOutline} onClick={() => goTo(code)}>
        {tr("Results")}
      </Button>
      <ConfirmButton
        icon={mdiDeleteOutline}
        question={tr("Delete {code}?", { code })}
        consequence={tr(
          "This deletes its journals from the server for good. Download any results that you want first.",
        )}
        answer={tr("Delete it")}
        onConfirm={onDelete}
      >
        {tr("Delete {code}", { code })}
      </ConfirmButton>
    </li>
  );
}
