import { mdiClose, mdiEyeOutline, mdiMapMarker, mdiMessageOutline } from "@mdi/js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { RosterEntry } from "../../common/wire";
import { PlayerCorrections } from "../corrections/CorrectionButtons";
import { StateTable } from "../corrections/StateTable";
import { LogLines } from "../log/Log";
import { BotTuning } from "../panels/BotTuning";
import { PlayerNames } from "../people/PlayerRow";
import { phoneStatusOf } from "../people/phoneStatus";
import { playerOf } from "../people/players";
import type { ConsoleProps } from "../props";
import { Collapsible } from "../ui/Collapsible";
import { HeldCards } from "./HeldCards";
import { Inventory } from "./Inventory";
import { LastFix } from "./LastFix";
import { MembershipControls } from "./MembershipControls";
import { PlayerCode } from "./PlayerCode";
import { PlayerViewSummary } from "./PlayerViewSummary";
import "./sheet.css";
import { tr, trc } from "../../common/i18n/translate";

const FIRST_LINES = 3;

export interface SheetProps extends ConsoleProps {
  entry: RosterEntry;
}

/** The side panel for one player. It is not modal, so that the map stays visible. */
export function PlayerSheet(props: SheetProps) {
  const { host, view, entry } = props;
  const { id, name, isBot } = entry;
  const player = playerOf(view, id);
  const { tone, text } = phoneStatusOf(view, entry);
  const seeing = host.playerView.playerId.value === id;
  const lines = host.log.value.filter(({ playerIds }) => playerIds.includes(id));
  const begun = stageOf(view) !== "lobby";
  // The position goes above the corrections if the player may need finding. This is decided on opening, so that
  // sections never move.
  const [positionFirst] = useState(
    () =>
      !begun ||
      Boolean(
        view.world.recall || entry.gpsStopped || player?.stale || player?.fixProblem || host.alerts.lastSosOf(id),
      ),
  );
  const botClass = view.setup.botClasses.find((each) => each.id === entry.classId);

  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheet.current?.focus();
    return () => {
      host.playerView.stop();
      // On a phone the row that opened the sheet is hidden until the sheet has gone.
      requestAnimationFrame(() => document.activeElement === document.body && opener?.focus({ preventScroll: true }));
    };
  }, [host]);
  const close = () => host.ui.select(null);
  const write = () => {
    host.inbox.audience.value = { playerId: id };
    host.ui.openTab("chat");
  };

  const corrections = (
    <>
      {begun && (
        <Collapsible title={trc("heading of the host's corrections", "Referee")}>
          <PlayerCorrections host={host} view={view} playerId={id} />
          {view.setup.itemTypes.length > 0 && <Inventory {...props} />}
        </Collapsible>
      )}
      {view.world.decks && (
        <Collapsible title={trc("playing cards", "Cards")}>
          <HeldCards {...props} />
        </Collapsible>
      )}
      {lines.length > 0 && (
        <Collapsible title={tr("What they did")}>
          <LogLines
            host={host}
            view={view}
            lines={lines}
            label={tr("What {player} did", { player: name })}
            first={FIRST_LINES}
            plain
          />
        </Collapsible>
      )}
    </>
  );

  return (
    <aside
      ref={sheet}
      class="sheet"
      aria-label={tr("About {player}", { player: name })}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && close()}
    >
      <header class="row">
        <span class="roster-color" data-bot={isBot} style={{ backgroundColor: player?.color }} />
        <h2 class="grow">
          <PlayerNames entry={entry} />
        </h2>
        <Badge tone={tone}>{text}</Badge>
        <Button look="quiet" icon={mdiClose} label={tr("Close the sheet")} onClick={close} />
      </header>
      <div class="sheet-body">
        <div class="sheet-shortcuts">
          <Button icon={mdiMapMarker} disabled={!host.positionOf(id)} onClick={() => host.showPlayer(id)}>
            {trc("button: show on the map", "Find")}
          </Button>
          {!isBot && (
            <>
              <Button icon={mdiMessageOutline} onClick={write}>
                {trc("button: write to a player", "Message")}
              </Button>
              <Button
                icon={mdiEyeOutline}
                pressed={seeing}
                toggles={seeing}
                onClick={() => (seeing ? host.playerView.stop() : host.playerView.watch(id))}
              >
                {trc("button: show a player's view", "See as")}
              </Button>
            </>
          )}
        </div>
        {seeing && (
          <Collapsible title={tr("On their screen")}>
            <PlayerViewSummary {...props} />
          </Collapsible>
        )}
        {!positionFirst && corrections}
        {!isBot && (
          <Collapsible title={tr("Last position")}>
            <LastFix {...props} />
            {entry.tracker === "mistimed" && (
              <Notice tone="warning">
                {tr("Their tracker app is sending old or future times. Check their phone's clock.")}
              </Notice>
            )}
          </Collapsible>
        )}
        {botClass && botClass.tunable.length > 0 && (
          <Collapsible title={tr("This bot alone")}>
            <BotTuning host={host} botClass={botClass} bot={player} />
          </Collapsible>
        )}
        {player?.code && (
          <Collapsible title={tr("Their code")} collapsed>
            <PlayerCode {...props} code={player.code} />
          </Collapsible>
        )}
        <Collapsible title={tr("In the group")}>
          <MembershipControls {...props} />
        </Collapsible>
        {!begun && Object.keys(player?.state ?? {}).length > 0 && (
          <Collapsible title={trc("a player's values in the game", "State")}>
            <StateTable host={host} view={view} owner={{ kind: "player", id }} />
          </Collapsible>
        )}
        {!begun && view.setup.itemTypes.length > 0 && (
          <Collapsible title={tr("Inventory")}>
            <Inventory {...props} />
          </Collapsible>
        )}
        {positionFirst && corrections}
      </div>
    </aside>
  );
}
