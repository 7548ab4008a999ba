import { tr, trn } from "../../common/i18n/translate";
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
  const underWay = trn("{count} game under way", "{count} games under way", running);
  return (
    <li class="card row host-row">
      <div class="grow">
        <p class="row">
          <strong>{name}</strong>
          {withdrawnAt && <Badge tone="danger">{tr("Withdrawn")}</Badge>}
          {running > 0 && <Badge tone="accent">{underWay}</Badge>}
        </p>
        <p class="hint">{usageOf(host)}</p>
      </div>
      {withdrawnAt ? (
        <div class="row" key="withdrawn">
          <Button onClick={onRenew}>{tr("Let back in")}</Button>
          <ConfirmButton
            question={tr("Delete {name}?", { name })}
            consequence={trn(
              "Their name and their {count} saved game are deleted for good. Any open sessions stay, and only you can open them.",
              "Their name and their {count} saved games are deleted for good. Any open sessions stay, and only you can open them.",
              savedGames,
            )}
            answer={tr("Delete the host")}
            onConfirm={onErase}
          >
            {tr("Delete")}
          </ConfirmButton>
        </div>
      ) : (
        <div class="row">
          <Button onClick={onEdit}>{tr("Edit")}</Button>
          <ConfirmButton
            look="plain"
            question={tr("Make a new link for {name}?", { name })}
            consequence={tr(
              "Their old link stops working. They keep their sessions and saved games. If someone else has used the link, withdraw it first, which also ends their co-host and board links.",
            )}
            answer={tr("Make a new link")}
            onConfirm={onRenew}
          >
            {tr("New link")}
          </ConfirmButton>
          <ConfirmButton
            question={tr("Withdraw {name}?", { name })}
            warnings={
              running > 0 && (
                <Notice tone="danger">
                  {trn(
                    "They have {count} game under way. Play goes on, and only you will see an SOS, so keep this console open.",
                    "They have {count} games under way. Play goes on, and only you will see an SOS, so keep this console open.",
                    running,
                  )}
                </Notice>
              )
            }
            consequence={tr(
              "Their link stops working at once, and so do their co-host and board links. Their sessions and saved games are kept, and you can let them back in.",
            )}
            answer={tr("Withdraw the host")}
            onConfirm={onWithdraw}
          >
            {tr("Withdraw")}
          </ConfirmButton>
        </div>
      )}
    </li>
  );
}
