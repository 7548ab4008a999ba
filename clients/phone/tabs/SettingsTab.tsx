import { mdiCellphoneArrowDown, mdiHelp, mdiLinkVariant, mdiLockOutline } from "@mdi/js";
import { soundOn, turnSoundOn } from "../../common/device/audio";
import { cue, vibrationOn } from "../../common/device/cues";
import { takesPositions } from "../../common/game/view";
import { LanguageField } from "../../common/i18n/LanguageField";
import { tr, trc } from "../../common/i18n/translate";
import { type Theme, theme } from "../../common/theme";
import { Button } from "../../common/ui/Button";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { type Units, units } from "../../common/units";
import { enterPocket } from "../eyesFree/pocket";
import { canSpeak } from "../eyesFree/speaker";
import { speechOn, trySpeech } from "../eyesFree/useSpeech";
import { askForCompass, compassOn } from "../position/compass";
import { GpsNotice } from "../position/GpsNotice";
import type { GameProps } from "../props";
import { LeaveButton } from "../safety/LeaveButton";
import { PushCard } from "../safety/PushCard";
import { Companions } from "../screens/Companions";
import { isSharingPosition } from "../session/positionReporter";
import { ScreenLockNotice } from "../shell/DeviceNotices";
import { showSheet } from "../shell/navigation";
import { Card, Page } from "../shell/Page";
import { BackgroundTracking } from "./BackgroundTracking";
import { installPrompt } from "./installPrompt";
import "./tabs.css";

const themeChoices = (): { value: Theme; label: string }[] => [
  { value: "auto", label: tr("Automatic") },
  { value: "light", label: trc("theme", "Light") },
  { value: "dark", label: trc("theme", "Dark") },
];
const unitChoices = (): { value: Units; label: string }[] => [
  { value: "metric", label: tr("Metres") },
  { value: "imperial", label: tr("Feet") },
];

const setter =
  <T,>(setting: { value: T }) =>
  (value: T) => {
    setting.value = value;
  };

/** Long enough for a new audio context to start. */
const SOUND_START_MS = 200;

function trySound(): void {
  turnSoundOn();
  setTimeout(() => cue("info"), SOUND_START_MS);
}

function Switch({ label, setting, onOn }: { label: string; setting: { value: boolean }; onOn(): void }) {
  const change = (on: boolean) => {
    setting.value = on;
    if (on) onOn();
  };
  return (
    <label class="row switch">
      <span class="grow">{label}</span>
      <input type="checkbox" checked={setting.value} onChange={(event) => change(event.currentTarget.checked)} />
    </label>
  );
}

export function SettingsTab({ phone, view }: GameProps) {
  return (
    <Page>
      <Card title={tr("This phone")}>
        <LanguageField />
        <SegmentedControl label={tr("Theme")} choices={themeChoices()} value={theme.value} onChange={setter(theme)} />
        <SegmentedControl label={tr("Units")} choices={unitChoices()} value={units.value} onChange={setter(units)} />
        <div>
          <Switch label={tr("Sound")} setting={soundOn} onOn={trySound} />
          {"vibrate" in navigator && <Switch label={tr("Vibration")} setting={vibrationOn} onOn={() => cue("info")} />}
          {takesPositions(view) && (
            <Switch label={tr("Point the arrow by compass")} setting={compassOn} onOn={askForCompass} />
          )}
        </div>
        {installPrompt.value && (
          <Button icon={mdiCellphoneArrowDown} onClick={installPrompt.value}>
            {tr("Add to home screen")}
          </Button>
        )}
      </Card>
      {takesPositions(view) && (
        <Card title={tr("Play without looking")}>
          {canSpeak() && (
            <Switch label={tr("Speak objectives, messages and the way")} setting={speechOn} onOn={trySpeech} />
          )}
          <Button icon={mdiLockOutline} onClick={enterPocket}>
            {tr("Pocket screen")}
          </Button>
          <p class="hint">{tr("The screen goes dark and ignores touches, and GPS keeps running.")}</p>
        </Card>
      )}
      <PushCard phone={phone} />
      {takesPositions(view) && (
        <Card title={tr("Location")}>
          <GpsNotice phone={phone} view={view} />
          <ScreenLockNotice />
          <p class="hint">
            {isSharingPosition(view)
              ? tr(
                  "Your host can see where you are while this page is on your screen and has a connection. Other players can when the game allows it.",
                )
              : view.world.status === "ended"
                ? tr("The game is over, so this phone has stopped sharing where you are.")
                : tr("You have finished, so this phone has stopped sharing where you are.")}
          </p>
          <BackgroundTracking phone={phone} />
        </Card>
      )}
      <Card title={tr("Game {code}", { code: view.setup.code })}>
        <Button icon={mdiHelp} onClick={() => showSheet({ kind: "rules" })}>
          {tr("How to play")}
        </Button>
        <Button icon={mdiLinkVariant} onClick={() => showSheet({ kind: "personalLink" })}>
          {tr("My personal link")}
        </Button>
        <Companions phone={phone} view={view} />
        <LeaveButton phone={phone} />
      </Card>
    </Page>
  );
}
