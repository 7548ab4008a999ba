import { mdiWifiOff } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { Notice } from "../../common/ui/Notice";
import { Toasts } from "../../common/ui/Toasts";
import { Actions } from "../actions/ActionButtons";
import { Claims } from "../actions/Claims";
import { useScannedCode } from "../actions/useScannedCode";
import { Paused, Play } from "../play/Play";
import { GpsNotice } from "../position/GpsNotice";
import type { GameProps } from "../props";
import { Announcements } from "../safety/Announcements";
import { Recall } from "../safety/Recall";
import { SosBanner } from "../safety/Sos";
import { Lobby } from "../screens/Lobby";
import { Result } from "../screens/Result";
import { ChatTab } from "../tabs/ChatTab";
import { InventoryTab } from "../tabs/InventoryTab";
import { PanelsTab } from "../tabs/PanelsTab";
import { PlayersTab } from "../tabs/PlayersTab";
import { SettingsTab } from "../tabs/SettingsTab";
import { Countdown } from "./Countdown";
import { tab } from "./navigation";
import { Sheets } from "./Sheets";
import { TabBar } from "./TabBar";
import { TopBar } from "./TopBar";
import { TurnBar } from "./TurnBar";
import { useAttention } from "./useGameAlerts";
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

/** What to read is at the top, and what to press is at the bottom, under the thumb. */
export function Game(game: GameProps) {
  const { phone, view } = game;
  useAttention(game);
  useScannedCode(game);
  const Screen = view.world.recall ? Recall : SCREENS[stageOf(view)];
  const Tab = TABS[tab.value];
  const onMap = !Tab && (Screen === Play || Screen === Recall);
  return (
    <div class="phone" data-live={phone.live}>
      <TopBar {...game} />
      <main>
        <SosBanner phone={phone} />
        <TurnBar view={view} />
        <div class="phone-body" role="tabpanel" aria-labelledby={`tab-${tab.value}`} data-tab={tab.value}>
          {/* It stays under the other tabs, so the map is as it was left. */}
          <div class="phone-layer" data-covered={Boolean(Tab)}>
            <Screen key={view.setup.gameNumber} {...game} />
          </div>
          {Tab && <Tab {...game} />}
          <Countdown news={phone.news} />
          <div class="phone-controls">
            <Toasts toaster={phone.news.toaster} />
            {!phone.live && tab.value !== "chat" && (
              <Notice tone="warning" icon={mdiWifiOff}>
                <strong>No connection.</strong> This screen is out of date. Your place is kept.
              </Notice>
            )}
            {onMap && phone.live && <GpsNotice {...game} brief />}
            <Claims {...game} />
            {onMap && view.world.paused && !view.world.recall && <Paused />}
            {onMap && <Actions phone={phone} />}
          </div>
        </div>
      </main>
      <TabBar {...game} />
      <Sheets {...game} />
      <Announcements news={phone.news} />
    </div>
  );
}
