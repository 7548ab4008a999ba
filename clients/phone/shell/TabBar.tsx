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
import type { PhoneView } from "../../common/game/view";
import { needsMap, stageOf } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { showTab, type Tab, tab } from "./navigation";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A longer title would not fit under a tab's icon. */
const MAX_LABEL_LENGTH = 9;

function gameTabOf(view: PhoneView): { label: string; icon: string } {
  const stage = stageOf(view);
  const map = { label: trc("tab", "Map"), icon: mdiMap };
  if (view.world.recall) return map;
  if (stage === "lobby") return { label: trc("tab", "Lobby"), icon: mdiHome };
  if (stage === "ended") return { label: trc("tab", "Result"), icon: mdiFlagCheckered };
  return needsMap(view) ? map : { label: trc("tab", "Game"), icon: mdiHome };
}

export function TabBar({ phone, view }: GameProps) {
  const { panels = [] } = view.world;
  const title = panels.length === 1 ? panels[0]?.title : undefined;
  const { inventory, hands } = view.world.you;
  const { itemTypes, hasCards } = view.setup;
  const holdings =
    hasCards && itemTypes.length === 0
      ? { label: trc("tab", "Cards"), icon: mdiCards }
      : { label: trc("tab", "Inventory"), icon: mdiBagPersonal };
  const all: { id: Tab; label: string; icon: string; count?: number; of?: string }[] = [
    { id: "game", ...gameTabOf(view) },
    { id: "panels", label: title && title.length <= MAX_LABEL_LENGTH ? title : trc("tab", "Info"), icon: mdiTableEye },
    {
      id: "chat",
      label: trc("tab", "Chat"),
      icon: mdiMessageText,
      count: phone.chat.unread.value,
      of: trc("after a number of messages", "unread"),
    },
    { id: "players", label: trc("tab", "Players"), icon: mdiAccountGroup },
    {
      id: "inventory",
      ...holdings,
      count: inventory.length + countHeld(hands),
      of: trc("after a number of items or cards", "held"),
    },
    { id: "settings", label: trc("tab", "Settings"), icon: mdiCog },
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
    <div class="tab-bar" role="tablist" aria-label={tr("Screens")}>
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
          <span class="one-line">{label}</span>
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
