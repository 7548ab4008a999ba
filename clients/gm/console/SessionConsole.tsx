import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../common/device/wakeLock";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { LoadingProgress } from "../../common/ui/LoadingProgress";
import { Splash } from "../../common/ui/Splash";
import { ChatTab } from "../chat/ChatTab";
import { OpenCorrectionDialog } from "../corrections/OpenCorrectionDialog";
import { LogTab } from "../log/Log";
import { LiveMap } from "../map/LiveMap";
import { PeopleTab } from "../people/PeopleTab";
import { PracticePhone } from "../practice/PracticePhone";
import { type Practice, practiceOf } from "../practice/practiceSession";
import type { ConsoleProps } from "../props";
import { SessionReview } from "../review/SessionReview";
import { goTo, openReview } from "../route";
import { Alerts } from "../safety/Alerts";
import { HostSession } from "../session/hostSession";
import { PlayerSheet } from "../sheet/PlayerSheet";
import { CourseDialogs } from "../venue/course/CourseDialogs";
import { ZoneDialog } from "../venue/zoneForm/ZoneDialog";
import { ConfirmationDialog } from "./ConfirmationDialog";
import { ConsoleHeader } from "./ConsoleHeader";
import { ConsoleTabs } from "./ConsoleTabs";
import { ConsoleToasts } from "./ConsoleToasts";
import { GameTab } from "./GameTab";
import { NoMap, showsMap } from "./NoMap";
import { StageControls } from "./StageControls";
import { StoredGames } from "./StoredGames";
import { useDocumentTitle } from "./useDocumentTitle";
import "./layout.css";
import "./bars.css";
import "../ui/ui.css";
import { tr } from "../../common/i18n/translate";

/** The width at which layout.css puts the map beside the tabs. */
const laptopWidth = matchMedia("(min-width: 900px)");
const sideBySide = signal(laptopWidth.matches);
laptopWidth.addEventListener("change", ({ matches }) => {
  sideBySide.value = matches;
});

/** The screen from which the host runs one session. It owns the session's connection. */
export function SessionConsole({ code, token }: { code: string; token: string }) {
  const [practice] = useState(() => practiceOf(code));
  const [host] = useState(() => new HostSession(code, token, practice ? "phone" : "game"));
  useEffect(() => () => host.close(), [host]);

  const [view, exitReason] = [host.view.value, host.exitReason.value];
  const games = host.storedGames.value;
  if (exitReason && games > 0) return <StoredGames code={code} token={token} reason={exitReason} games={games} />;
  if (exitReason || !view) {
    return (
      <Splash title={exitReason ? tr("{code} is not open", { code }) : tr("Opening {code}…", { code })}>
        {exitReason && <p>{exitReason}</p>}
        <LoadingProgress />
        <Button onClick={() => goTo(null)}>{tr("Back to all games")}</Button>
      </Splash>
    );
  }
  return <ConnectedConsole host={host} view={view} practice={practice} />;
}

function ConnectedConsole({ practice, ...props }: ConsoleProps & { practice: Practice | null }) {
  const { host, view } = props;
  // Keep the screen on, or the host could miss an SOS.
  useWakeLock(true);
  useDocumentTitle(props);

  const chosen = host.ui.tab.value;
  const hasMap = showsMap(props);
  const isBeside = sideBySide.value && (chosen === "map" || chosen === "phone");
  const tab = isBeside || (chosen === "map" && !hasMap) ? "game" : chosen;
  const selected = view.roster.find(({ id }) => id === host.ui.selectedPlayerId.value);
  const { recall } = view.world;
  return (
    <div
      class={openReview.value ? "reviewing" : "console"}
      data-showing={host.ui.tool.value?.wide ? "tool" : selected ? "sheet" : tab}
      data-map={hasMap}
      data-practice={practice !== null}
    >
      <ConsoleHeader {...props} />
      <Alerts {...props} />
      <ConsoleTabs {...props} current={tab} practising={practice !== null} />
      <main class="console-body">
        {/* The key resets the scroll position and the open panels at each stage. Hiding the tab, and not unmounting it, keeps both. */}
        <div
          class="console-panels"
          hidden={tab !== "game"}
          key={recall ? "recall" : `${view.setup.gameNumber} ${stageOf(view)}`}
        >
          <GameTab {...props} />
        </div>
        {tab !== "game" && (
          <div class="console-panels" key={tab}>
            {tab === "people" && <PeopleTab {...props} />}
            {tab === "chat" && <ChatTab {...props} />}
            {tab === "log" && <LogTab {...props} />}
          </div>
        )}
        {hasMap ? (
          <LiveMap
            {...props}
            onPick={practice ? (position) => practice.steer({ type: "run_to", position }) : undefined}
          />
        ) : (
          <NoMap {...props} />
        )}
        {selected && <PlayerSheet key={selected.id} {...props} entry={selected} />}
        {practice && <PracticePhone {...props} practice={practice} />}
      </main>
      <StageControls {...props} />
      <SessionReview {...props} />
      <OpenCorrectionDialog {...props} />
      <ZoneDialog {...props} />
      <CourseDialogs {...props} />
      <ConfirmationDialog host={host} />
      <ConsoleToasts toaster={host.toaster} />
    </div>
  );
}
