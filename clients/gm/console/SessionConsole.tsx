import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../common/device/wakeLock";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Splash } from "../../common/ui/Splash";
import { ChatTab } from "../chat/ChatTab";
import { RefereeDialog } from "../corrections/OpenCorrectionDialog";
import { LogTab } from "../log/Log";
import { DeskMap } from "../map/LiveMap";
import { PeopleTab } from "../people/PeopleTab";
import { PracticePhone } from "../practice/PracticePhone";
import { type Practice, practiceOf } from "../practice/practiceSession";
import type { DeskProps } from "../props";
import { SessionReview } from "../review/SessionReview";
import { goTo, reviewing } from "../route";
import { Alerts } from "../safety/Alerts";
import { Gm } from "../session/hostSession";
import { PlayerSheet } from "../sheet/PlayerSheet";
import { Question } from "./ConfirmationDialog";
import { DeskBar } from "./ConsoleHeader";
import { Tabs } from "./ConsoleTabs";
import { DeskToasts } from "./ConsoleToasts";
import { GameTab } from "./GameTab";
import { Controls } from "./StageControls";
import { StoredGames } from "./StoredGames";
import { useTitle } from "./useDocumentTitle";
import "./layout.css";
import "./bars.css";
import "../ui/ui.css";

/** The width at which desk.css puts the map beside the tabs. */
const laptopWidth = matchMedia("(min-width: 900px)");
const sideBySide = signal(laptopWidth.matches);
laptopWidth.addEventListener("change", ({ matches }) => {
  sideBySide.value = matches;
});

/** Where one session is run from. */
export function Desk({ code, token }: { code: string; token: string }) {
  const [practice] = useState(() => practiceOf(code));
  const [gm] = useState(() => new Gm(code, token, practice ? "phone" : "game"));
  useEffect(() => () => gm.link.close(), [gm]);

  const [view, exit] = [gm.view.value, gm.exit.value];
  const games = gm.storedGames.value;
  if (exit && games > 0) return <StoredGames code={code} token={token} reason={exit} games={games} />;
  if (exit || !view) {
    return (
      <Splash title={exit ? `${code} is not open` : `Opening ${code}…`}>
        {exit && <p>{exit}</p>}
        <Button onClick={() => goTo(null)}>Back to all games</Button>
      </Splash>
    );
  }
  return <OpenDesk gm={gm} view={view} practice={practice} />;
}

function OpenDesk({ practice, ...props }: DeskProps & { practice: Practice | null }) {
  const { gm, view } = props;
  // A console that has gone to sleep hears no SOS.
  useWakeLock(true);
  useTitle(props);

  const chosen = gm.desk.tab.value;
  const tab = sideBySide.value && (chosen === "map" || chosen === "phone") ? "game" : chosen;
  const selected = view.roster.find(({ id }) => id === gm.desk.selected.value);
  const { recall } = view.world;
  return (
    <div
      class={reviewing.value ? "reviewing" : "desk"}
      data-showing={gm.desk.tool.value?.wide ? "tool" : selected ? "sheet" : tab}
      data-practice={practice !== null}
    >
      <DeskBar {...props} />
      <Alerts {...props} />
      <Tabs {...props} current={tab} practising={practice !== null} />
      <main class="desk-body">
        {/* Each stage begins at the top, with its own panels unfolded. A trip to another tab changes neither. */}
        <div
          class="desk-panels"
          hidden={tab !== "game"}
          key={recall ? "recall" : `${view.setup.gameNumber} ${stageOf(view)}`}
        >
          <GameTab {...props} />
        </div>
        {tab !== "game" && (
          <div class="desk-panels" key={tab}>
            {tab === "people" && <PeopleTab {...props} />}
            {tab === "chat" && <ChatTab {...props} />}
            {tab === "log" && <LogTab {...props} />}
          </div>
        )}
        <DeskMap
          {...props}
          onPick={practice ? (position) => practice.steer({ type: "run_to", position }) : undefined}
        />
        {selected && <PlayerSheet key={selected.id} {...props} entry={selected} />}
        {practice && <PracticePhone {...props} practice={practice} />}
      </main>
      <Controls {...props} />
      <SessionReview {...props} />
      <RefereeDialog {...props} />
      <Question gm={gm} />
      <DeskToasts toaster={gm.toaster} />
    </div>
  );
}
