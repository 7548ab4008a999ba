/** Says on the home page whose console it is. A server without named hosts gets only a quiet footer. */

import { mdiAccountMultipleOutline, mdiAccountTie, mdiLogout } from "@mdi/js";
import { formatNames } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import type { SessionCard } from "../../common/wire";
import { goToHosts } from "../route";
import { signOut } from "./browserAccount";
import { usageOf } from "./limits";
import type { Account } from "./useAccount";
import "./account.css";

interface Props {
  account: Account | null;
  sessions: SessionCard[];
}

const isShared = ({ host, hosts }: Account) => host !== null || hosts.length > 0;

export function AccountBar({ account, sessions }: Props) {
  if (!account || !isShared(account)) return null;
  const { host } = account;
  return (
    <section class="account-bar row" aria-label={tr("Whose console this is")}>
      <Icon path={mdiAccountTie} />
      <p class="grow">
        <strong>{host ? host.name : tr("Operator")}</strong>{" "}
        <span class="hint">{host ? usageOf(host) : tr("You see every host's sessions")}</span>
      </p>
      {!host && (
        <Button icon={mdiAccountMultipleOutline} onClick={goToHosts}>
          {tr("Hosts")}
        </Button>
      )}
      <SignOutButton sessions={sessions} />
    </section>
  );
}

export function AccountFooter({ account, sessions }: Props) {
  if (!account || isShared(account)) return null;
  return (
    <footer class="account-footer row">
      <Button look="quiet" icon={mdiAccountMultipleOutline} onClick={goToHosts}>
        {tr("Share this server")}
      </Button>
      <SignOutButton sessions={sessions} />
    </footer>
  );
}

export function SignOutButton({ sessions }: Pick<Props, "sessions">) {
  const underWay = sessions.filter((one) => one.people > 0 && ["running", "paused"].includes(stageOf({ world: one })));
  return (
    <ConfirmButton
      look="quiet"
      icon={mdiLogout}
      question={tr("Sign out of this browser?")}
      warnings={
        underWay.length > 0 && (
          <Notice tone="danger">
            {tr("People are playing in {codes}. An SOS would no longer reach this browser.", {
              codes: formatNames(underWay.map(({ code }) => code)),
            })}
          </Notice>
        )
      }
      consequence={tr(
        "Your sessions and saved games stay on the server, and your link opens them again. Drafts that you have not saved are removed.",
      )}
      answer={tr("Sign out now")}
      onConfirm={signOut}
    >
      {tr("Sign out")}
    </ConfirmButton>
  );
}
