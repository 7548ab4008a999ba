import { mdiArrowLeft, mdiQrcode } from "@mdi/js";
import { useState } from "preact/hooks";
import { Clock } from "../../common/game/Clock";
import { waitingForText } from "../../common/game/turns";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConnectionBadge } from "../../common/ui/ConnectionBadge";
import { Dialog } from "../../common/ui/Dialog";
import { Invite } from "../invite/Invite";
import type { ConsoleProps } from "../props";
import { goTo } from "../route";
import { StageBadge } from "../ui/StageBadge";
import { MoreMenu } from "./MoreMenu";

export function ConsoleHeader({ host, view }: ConsoleProps) {
  const [inviting, setInviting] = useState(false);
  const stage = stageOf(view);
  const { round, phaseInfo } = view.world;
  return (
    <header class="console-header row">
      <Button look="quiet" icon={mdiArrowLeft} label={tr("All games")} onClick={() => goTo(null)} />
      <div class="console-title grow">
        <h1 class="one-line">{view.setup.name}</h1>
        <div class="row">
          <StageBadge stage={stage} />
          {(stage === "running" || stage === "paused") && <Clock view={view} />}
          {stage !== "lobby" &&
            (round ? (
              <span class="console-round hint one-line">{`${round.name} · ${waitingForText(view, round)}`}</span>
            ) : (
              <span class="hint one-line">{phaseInfo?.name}</span>
            ))}
        </div>
      </div>
      <div class="console-tools row">
        <ConnectionBadge status={host.connection.status.value} />
        <Button icon={mdiQrcode} onClick={() => setInviting(true)}>
          {view.setup.code}
        </Button>
      </div>
      <MoreMenu host={host} view={view} />
      {inviting && (
        <Dialog title={tr("Scan to join")} onClose={() => setInviting(false)}>
          <Invite host={host} view={view} large />
        </Dialog>
      )}
    </header>
  );
}
