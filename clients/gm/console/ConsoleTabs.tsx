import { mdiAccountGroup, mdiCellphone, mdiFlagVariant, mdiForum, mdiMap, mdiTextBoxOutline } from "@mdi/js";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import { recentDisputes } from "../corrections/CloseCalls";
import { headCount } from "../people/players";
import type { ConsoleProps } from "../props";
import { CountBadge } from "../ui/CountBadge";
import type { Tab } from "./uiState";

const tabs = (): [Tab, string, string][] => [
  ["phone", tr("Phone"), mdiCellphone],
  ["game", tr("Game"), mdiFlagVariant],
  ["map", tr("Map"), mdiMap],
  ["people", tr("People"), mdiAccountGroup],
  ["chat", tr("Chat"), mdiForum],
  ["log", tr("Log"), mdiTextBoxOutline],
];

export function ConsoleTabs({ host, view, current, practising }: ConsoleProps & { current: Tab; practising: boolean }) {
  const unread = host.inbox.unread.value;
  return (
    <nav class="console-tabs" aria-label={trc("name of the console's tab bar", "Desk")}>
      {tabs()
        .filter(([tab]) => practising || tab !== "phone")
        .map(([tab, name, icon]) => (
          <button
            key={tab}
            type="button"
            data-tab={tab}
            aria-current={tab === current}
            onClick={() => host.ui.openTab(tab)}
          >
            <Icon path={icon} />
            {name}{" "}
            {tab === "people" && (
              <CountBadge
                count={headCount(view.roster)}
                label={(count) => trn("{count} here", "{count} here", count)}
              />
            )}
            {tab === "game" && current !== "game" && (
              <CountBadge
                count={recentDisputes(view).length}
                label={(count) => trn("{count} close call", "{count} close calls", count)}
              />
            )}
            {tab === "game" && (
              <CountBadge
                count={view.world.photos?.waiting ?? 0}
                label={(count) => trn("{count} photo to judge", "{count} photos to judge", count)}
              />
            )}
            {tab === "chat" && (
              <CountBadge
                count={unread.length}
                label={(count) => trn("{count} unread", "{count} unread", count)}
                urgent={unread.some(({ playerId }) => playerId)}
              />
            )}
          </button>
        ))}
    </nav>
  );
}
