import { formatTime } from "../../common/format";
import { Briefing } from "../../common/game/Briefing";
import { tr } from "../../common/i18n/translate";
import { Dialog } from "../../common/ui/Dialog";
import { ActionForm } from "../actions/ActionForm";
import { TargetSheet } from "../actions/TargetSheet";
import { PersonalLinkSheet } from "../personalLink/PersonalLinkSheet";
import { PhotoForm } from "../photos/PhotoForm";
import { OwnCodeDialog } from "../playerCodes/OwnCode";
import type { GameProps } from "../props";
import { closeSheet, sheet } from "./navigation";
import { TurnBar } from "./TurnBar";

export function Sheets(game: GameProps) {
  const open = sheet.value;
  switch (open?.kind) {
    case "rules":
      return <Rules {...game} />;
    case "ownCode":
      return <OwnCodeDialog {...game} />;
    case "personalLink":
      return <PersonalLinkSheet {...game} />;
    case "targets":
      return <TargetSheet {...game} verb={open.verb} />;
    case "form":
      return <ActionForm {...game} offer={open.offer} targetId={open.targetId} code={open.code} />;
    case "photo":
      return <PhotoForm {...game} offer={open.offer} zone={open.zone} />;
    default:
      return null;
  }
}

function Rules({ phone, view }: GameProps) {
  const history = phone.notifications.history.value;
  return (
    <Dialog title={tr("How to play {game}", { game: view.setup.name })} onClose={closeSheet}>
      <TurnBar view={view} />
      <Briefing setup={view.setup} />
      {history.length > 0 && (
        <section class="stack">
          <h3>{tr("What has happened")}</h3>
          <ol class="toast-history">
            {history.map(({ elapsedMs, text }) => (
              <li key={`${elapsedMs} ${text}`}>
                <span class="hint">
                  {tr("{duration} ago", { duration: formatTime(Math.max(0, view.world.elapsedMs - elapsedMs)) })}
                </span>{" "}
                {text}
              </li>
            ))}
          </ol>
        </section>
      )}
    </Dialog>
  );
}
