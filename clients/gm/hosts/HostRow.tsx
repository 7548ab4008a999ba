import { formatCount } from "../../common/format";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { HostCard } from "../../common/wire";
import { usageOf } from "./limits";

interface Props {
  host: HostCard;
  onEdit(): void;
  onRenew(): unknown;
  onWithdraw(): unknown;
  onErase(): unknown;
}

export function HostRow({ host, onEdit, onRenew, onWithdraw, onErase }: Props) {
  const { name, running, withdrawnAt, savedGames } = host;
  const underWay = `${formatCount(running, "game")} under way`;
  return (
    <li class="card row host-row">
      <div class="grow">
        <p class="row">
          <strong>{name}</strong>
          {withdrawnAt && <Badge tone="danger">Withdrawn</Badge>}
          {running > 0 && <Badge tone="accent">{underWay}</Badge>}
        </p>
        <p class="hint">{usageOf(host)}</p>
      </div>
      {withdrawnAt ? (
        <div class="row" key="withdrawn">
          <Button onClick={onRenew}>Let back in</Button>
          <ConfirmButton
            question={`Delete ${name}?`}
            consequence={`Their name and their ${formatCount(savedGames, "saved game")} are deleted for good. Any open sessions stay, and only you can open them.`}
            answer="Delete the host"
            onConfirm={onErase}
          >
            Delete
          </ConfirmButton>
        </div>
      ) : (
        <div class="row">
          <Button onClick={onEdit}>Edit</Button>
          <ConfirmButton
            look="plain"
            question={`Make a new link for ${name}?`}
            consequence="Their old link stops working. They keep their sessions and saved games. If someone else has used the link, withdraw it first, which also ends their co-host and board links."
            answer="Make a new link"
            onConfirm={onRenew}
          >
            New link
          </ConfirmButton>
          <ConfirmButton
            question={`Withdraw ${name}?`}
            warnings={
              running > 0 && (
                <Notice tone="danger">
                  They have {underWay}. Play goes on, and only you will see an SOS, so keep this console open.
                </Notice>
              )
            }
            consequence="Their link stops working at once, and so do their co-host and board links. Their sessions and saved games are kept, and you can let them back in."
            answer="Withdraw the host"
            onConfirm={onWithdraw}
          >
            Withdraw
          </ConfirmButton>
        </div>
      )}
    </li>
  );
}
