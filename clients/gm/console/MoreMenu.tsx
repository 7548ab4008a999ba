import {
  mdiAccountTie,
  mdiBellRing,
  mdiDotsVertical,
  mdiLinkOff,
  mdiProjectorScreenOutline,
  mdiSwapHorizontal,
  mdiVolumeHigh,
  mdiWhistle,
} from "@mdi/js";
import { useState } from "preact/hooks";
import { cue } from "../../common/device/cues";
import { stageOf } from "../../common/game/view";
import { LanguageField } from "../../common/i18n/LanguageField";
import { tr, trc } from "../../common/i18n/translate";
import { type Theme, theme } from "../../common/theme";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { type Units, units } from "../../common/units";
import { NextGame } from "../evening/NextGame";
import { BoardDialog } from "../invite/BoardDialog";
import { CohostDialog } from "../invite/CohostDialog";
import { SharedLinksDialog } from "../invite/SharedLinksDialog";
import type { ConsoleProps } from "../props";
import { retentionText } from "../results/retentionText";
import { PushDialog } from "../safety/PushDialog";
import { RecallDialog } from "../safety/RecallDialog";
import { CloseSessionButton } from "./CloseSessionButton";

const themeChoices = (): { value: Theme; label: string }[] => [
  { value: "auto", label: trc("theme", "Automatic") },
  { value: "light", label: trc("theme", "Light") },
  { value: "dark", label: trc("theme", "Dark") },
];
const unitChoices = (): { value: Units; label: string }[] => [
  { value: "metric", label: tr("Metres") },
  { value: "imperial", label: tr("Feet") },
];

type OpenDialog = "menu" | "recall" | "game" | "board" | "push" | "cohost" | "links" | null;

/** The header's "More" menu: settings and seldom-used commands. */
export function MoreMenu(props: ConsoleProps) {
  const { host, view } = props;
  const [opened, setOpened] = useState<OpenDialog>(null);
  const close = () => setOpened(null);
  return (
    <>
      <Button look="quiet" icon={mdiDotsVertical} label={tr("More")} onClick={() => setOpened("menu")} />
      {opened === "menu" && (
        <Dialog title={tr("More")} onClose={close}>
          <div class="console-menu stack">
            <Button icon={mdiAccountTie} onClick={() => setOpened("cohost")}>
              {tr("Add a co-host")}
            </Button>
            <Button icon={mdiProjectorScreenOutline} onClick={() => setOpened("board")}>
              {tr("Show the board")}
            </Button>
            {host.group.value?.links && (
              <Button icon={mdiLinkOff} onClick={() => setOpened("links")}>
                {tr("Withdraw a link")}
              </Button>
            )}
            <Button icon={mdiWhistle} onClick={() => setOpened("recall")}>
              {tr("Call everyone back")}
            </Button>
            {stageOf(view) === "lobby" && (
              <Button icon={mdiSwapHorizontal} onClick={() => setOpened("game")}>
                {tr("Play a different game")}
              </Button>
            )}
            <Button icon={mdiVolumeHigh} onClick={() => cue("alarm")}>
              {tr("Test the SOS alarm")}
            </Button>
            <Button icon={mdiBellRing} onClick={() => setOpened("push")}>
              {tr("Notifications")}
            </Button>
            <SegmentedControl
              label={tr("Theme")}
              choices={themeChoices()}
              value={theme.value}
              onChange={(chosen) => {
                theme.value = chosen;
              }}
            />
            <SegmentedControl
              label={tr("Units")}
              choices={unitChoices()}
              value={units.value}
              onChange={(chosen) => {
                units.value = chosen;
              }}
            />
            <LanguageField />
            {host.group.value && <p class="hint">{retentionText(host.group.value, stageOf(view))}</p>}
            <CloseSessionButton {...props} />
          </div>
        </Dialog>
      )}
      {opened === "board" && <BoardDialog host={host} onClose={close} />}
      {opened === "push" && <PushDialog host={host} onClose={close} />}
      {opened === "recall" && <RecallDialog {...props} onClose={close} />}
      {opened === "game" && <NextGame {...props} onClose={close} />}
      {opened === "cohost" && <CohostDialog host={host} onClose={close} />}
      {opened === "links" && <SharedLinksDialog host={host} onClose={close} />}
    </>
  );
}
