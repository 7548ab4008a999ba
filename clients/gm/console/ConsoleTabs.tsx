import { mdiAccountGroup, mdiCellphone, mdiFlagVariant, mdiForum, mdiMap, mdiTextBoxOutline } from "@mdi/js";
import { Icon } from "../../common/ui/Icon";
import { recentDisputes } from "../corrections/CloseCalls";
import { headCount } from "../people/players";
import type { ConsoleProps } from "../props";
import { CountBadge } from "../ui/CountBadge";
import type { Tab } from "./uiState";

const TABS: [Tab, string, string][] = [
  ["phone", "Phone", mdiCellphone],
  ["game", "Game", mdiFlagVariant],
  ["map", "Map", mdiMap],
  ["people", "People", mdiAccountGroup],
  ["chat", "Chat", mdiForum],
  ["log", "Log", mdiTextBoxOutline],
];

export function ConsoleTabs({ host, view, current, practising }: ConsoleProps & { current: Tab; practising: boolean }) {
  const unread = host.inbox.unread.value;
  return (
    <nav class="console-tabs" aria-label="Desk">
      {TABS.filter(([tab]) => practising || tab !== "phone").map(([tab, name, icon]) => (
        <button
          key={tab}
          type="button"
          data-tab={tab}
          aria-current={tab === current}
          onClick={() => host.ui.openTab(tab)}
        >
          <Icon path={icon} />
          {name} {tab === "people" && <CountBadge count={headCount(view.roster)} of="here" />}
          {tab === "game" && current !== "game" && <CountBadge count={recentDisputes(view).length} of="close calls" />}
          {tab === "game" && <CountBadge count={view.world.photos?.waiting ?? 0} of="photos to judge" />}
          {tab === "chat" && (
            <CountBadge count={unread.length} of="unread" urgent={unread.some(({ playerId }) => playerId)} />
          )}
        </button>
      ))}
    </nav>
  );
}
