import { expectsSilence, stageOf } from "../../common/game/view";
import { Toasts } from "../../common/ui/Toasts";
import { ActionButtons } from "../actions/ActionButtons";
import { Claims } from "../actions/Claims";
import { CloseCallQuestion } from "../actions/CloseCallQuestion";
import { Holds } from "../actions/Holds";
import { useScannedCode } from "../actions/useScannedCode";
import { PocketScreen } from "../eyesFree/PocketScreen";
import { inPocket } from "../eyesFree/pocket";
import { useSpeech } from "../eyesFree/useSpeech";
import { OfflineNotice } from "../offline/OfflineNotice";
import { PersonalLinkOffer } from "../personalLink/PersonalLinkOffer";
import { PhotoNotices } from "../photos/PhotoNotices";
import { Paused, Play } from "../play/Play";
import { OwnCodeButton } from "../playerCodes/OwnCode";
import { useScannedPlayer } from "../playerCodes/useScannedPlayer";
import { GpsNotice } from "../position/GpsNotice";
import type { GameProps } from "../props";
import { Uploading, Verdicts } from "../queue/QueueNotices";
import { Announcements } from "../safety/Announcements";
import { Recall } from "../safety/Recall";
import { SosBanner, SosDialog } from "../safety/Sos";
import { Lobby } from "../screens/Lobby";
import { Result } from "../screens/Result";
import { ChatTab } from "../tabs/ChatTab";
import { InventoryTab } from "../tabs/InventoryTab";
import { PanelsTab } from "../tabs/PanelsTab";
import { PlayersTab } from "../tabs/PlayersTab";
import { SettingsTab } from "../tabs/SettingsTab";
import { Countdown } from "./Countdown";
import { ScreenLockNotice, SoundNotice } from "./DeviceNotices";
import { tab } from "./navigation";
import { Sheets } from "./Sheets";
import { TabBar } from "./TabBar";
import { TopBar } from "./TopBar";
import { TurnBar } from "./TurnBar";
import { useGameAlerts } from "./useGameAlerts";
import { useScreenLockReport } from "./useScreenLockReport";
import "./shell.css";

const SCREENS = { lobby: Lobby, running: Play, paused: Play, ended: Result };
const TABS = {
  game: null,
  panels: PanelsTab,
  chat: ChatTab,
  players: PlayersTab,
  inventory: InventoryTab,
  settings: SettingsTab,
};

/** The in-game layout: information at the top, and controls at the bottom within reach of the thumb. */
export function Game(game: GameProps) {
  const { phone, view } = game;
  useGameAlerts(game);
  useScannedCode(game);
  useScannedPlayer(game);
  useSpeech(game);
  useScreenLockReport(phone);
  const Screen = view.world.recall ? Recall : SCREENS[stageOf(view)];
  const Tab = TABS[tab.value];
  const onMap = !Tab && (Screen === Play || Screen === Recall);
  return (
    <div class="phone" data-live={phone.live} data-playing-on={phone.offline.active.value} data-pocket={inPocket.value}>
      <TopBar {...game} />
      <main>
        <SosBanner phone={phone} />
        <TurnBar view={view} />
        <div class="phone-body" role="tabpanel" aria-labelledby={`tab-${tab.value}`} data-tab={tab.value}>
          {/* The screen stays mounted under the other tabs, so that the map keeps its position. */}
          <div class="phone-layer" data-covered={Boolean(Tab)}>
            <Screen key={view.setup.gameNumber} {...game} />
          </div>
          {Tab && <Tab {...game} />}
          <Countdown notifications={phone.notifications} />
          <div class="phone-controls">
            <Toasts toaster={phone.notifications.toaster} />
            {!phone.live && tab.value !== "chat" && <OfflineNotice phone={phone} />}
            {!Tab && <Uploading phone={phone} />}
            {!Tab && <Verdicts phone={phone} />}
            {!Tab && <PersonalLinkOffer {...game} />}
            {onMap && !expectsSilence(view) && <SoundNotice />}
            {onMap && <ScreenLockNotice overMap />}
            {onMap && (phone.live || phone.offline.active.value) && <GpsNotice {...game} brief />}
            {!Tab && <PhotoNotices {...game} />}
            {onMap && !view.world.recall && <Holds {...game} />}
            <Claims {...game} />
            {onMap && view.world.paused && !view.world.recall && <Paused />}
            {onMap && !view.world.recall && <OwnCodeButton view={view} />}
            {onMap && <ActionButtons phone={phone} />}
          </div>
        </div>
      </main>
      <TabBar {...game} />
      {/* A dialog would open over the pocket screen, where a stray touch could dismiss it unread. */}
      {inPocket.value ? (
        <PocketScreen {...game} />
      ) : (
        <>
          <Sheets {...game} />
          <Announcements notifications={phone.notifications} />
        </>
      )}
      <CloseCallQuestion {...game} />
      <SosDialog phone={phone} />
    </div>
  );
}
