import {
  mdiAccountGroup,
  mdiBagPersonal,
  mdiCards,
  mdiCog,
  mdiFlagCheckered,
  mdiHome,
  mdiMap,
  mdiMessageText,
  mdiTableEye,
} from "@mdi/js";
import { countHeld } from "../../common/game/cards";
import { needsMap, stageOf } from "../../common/game/view";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { showTab, type Tab, tab } from "./navigation";

const MAP = { label: "Map", icon: mdiMap };
const PLAY = { label: "Game", icon: mdiHome };
const INVENTORY = { label: "Inventory", icon: mdiBagPersonal };
const CARDS = { label: "Cards", icon: mdiCards };
const GAME_TAB_BY_STAGE = {
  lobby: { label: "Lobby", icon: mdiHome },
  running: MAP,
  paused: MAP,
  ended: { label: "Result", icon: mdiFlagCheckered },
};
const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A longer title would not fit under a tab's icon. */
const MAX_LABEL_LENGTH = 9;

export function TabBar({ phone, view }: GameProps) {
  const { panels = [] } = view.world;
  const title = panels.length === 1 ? panels[0]?.title : undefined;
  const { inventory, hands } = view.world.you;
  const { itemTypes, hasCards } = view.setup;
  const holdings = hasCards && itemTypes.length === 0 ? CARDS : INVENTORY;
  const ofStage = GAME_TAB_BY_STAGE[stageOf(view)];
  const all: { id: Tab; label: string; icon: string; count?: number; of?: string }[] = [
    { id: "game", ...(view.world.recall ? MAP : ofStage === MAP && !needsMap(view) ? PLAY : ofStage) },
    { id: "panels", label: title && title.length <= MAX_LABEL_LENGTH ? title : "Info", icon: mdiTableEye },
    { id: "chat", label: "Chat", icon: mdiMessageText, count: phone.chat.unread.value, of: "unread" },
    { id: "players", label: "Players", icon: mdiAccountGroup },
    { id: "inventory", ...holdings, count: inventory.length + countHeld(hands), of: "held" },
    { id: "settings", label: "Settings", icon: mdiCog },
  ];
  // Six tabs barely fit, so in a game with no items the panels tab replaces the inventory.
  const spare = panels.length === 0 ? "panels" : itemTypes.length === 0 && !hasCards && "inventory";
  const tabs = all.filter(({ id }) => id !== spare || id === tab.value);
  const step = (from: number, key: string) => {
    const next = key in STEPS && tabs.at((from + (STEPS[key] ?? 0)) % tabs.length);
    if (!next) return;
    showTab(next.id);
    document.getElementById(`tab-${next.id}`)?.focus();
  };
  return (
    <div class="tab-bar" role="tablist" aria-label="Screens">
      {tabs.map(({ id, label, icon, count, of }, index) => (
        <button
          key={id}
          id={`tab-${id}`}
          type="button"
          role="tab"
          aria-selected={id === tab.value}
          tabIndex={id === tab.value ? 0 : -1}
          onClick={() => showTab(id)}
          onKeyDown={({ key }) => step(index, key)}
        >
          <Icon path={icon} />
          {label}
          {Boolean(count) && (
            <span class="tab-count">
              {" "}
              {count} <span class="visually-hidden">{of}</span>
            </span>
          )}
        </button>
      ))}
    </div>
  );
}
