import { mdiClose, mdiEyeOutline, mdiMapMarker, mdiMessageOutline } from "@mdi/js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { stageOf } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { RosterEntry } from "../../common/world";
import { PlayerCalls } from "../corrections/CorrectionButtons";
import { StateTable } from "../corrections/StateTable";
import { LogLines } from "../log/Log";
import { Tunables } from "../panels/BotTuning";
import { Names } from "../people/PlayerRow";
import { conditionOf } from "../people/phoneStatus";
import { playerOf } from "../people/players";
import type { DeskProps } from "../props";
import { Fold } from "../ui/Collapsible";
import { Inventory } from "./Inventory";
import { LastFix } from "./LastFix";
import { Membership } from "./MembershipControls";
import { TheirScreen } from "./PlayerViewSummary";
import "./sheet.css";

const FIRST_LINES = 3;

export interface SheetProps extends DeskProps {
  entry: RosterEntry;
}

/** All about one player, beside the map and not over it. */
export function PlayerSheet(props: SheetProps) {
  const { gm, view, entry } = props;
  const { id, name, isBot } = entry;
  const player = playerOf(view, id);
  const { tone, text } = conditionOf(view, entry);
  const seeing = gm.seenBy.playerId.value === id;
  const lines = gm.log.value.filter(({ playerIds }) => playerIds.includes(id));
  const begun = stageOf(view) !== "lobby";
  // Whoever may have to be found comes before any dispute. It is settled on opening, so that nothing moves later.
  const [sought] = useState(
    () => !begun || Boolean(view.world.recall || player?.stale || player?.fixProblem || gm.alerts.lastCallOf(id)),
  );
  const botClass = view.setup.botClasses.find((each) => each.id === entry.classId);

  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheet.current?.focus();
    return () => {
      gm.seenBy.stop();
      // On a phone the row that opened the sheet is hidden until the sheet has gone.
      requestAnimationFrame(() => document.activeElement === document.body && opener?.focus({ preventScroll: true }));
    };
  }, [gm]);
  const close = () => gm.desk.select(null);
  const write = () => {
    gm.inbox.audience.value = { playerId: id };
    gm.desk.open("chat");
  };

  const refereeing = (
    <>
      {begun && (
        <Fold title="Referee">
          <PlayerCalls gm={gm} view={view} playerId={id} />
          {view.setup.itemTypes.length > 0 && <Inventory {...props} />}
        </Fold>
      )}
      {lines.length > 0 && (
        <Fold title="What they did">
          <LogLines gm={gm} view={view} lines={lines} label={`What ${name} did`} first={FIRST_LINES} plain />
        </Fold>
      )}
    </>
  );

  return (
    <aside
      ref={sheet}
      class="sheet"
      aria-label={`About ${name}`}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && !document.querySelector("dialog[open]") && close()}
    >
      <header class="row">
        <span class="roster-color" data-bot={isBot} style={{ backgroundColor: player?.color }} />
        <h2 class="grow">
          <Names entry={entry} />
        </h2>
        <Badge tone={tone}>{text}</Badge>
        <Button look="quiet" icon={mdiClose} label="Close the sheet" onClick={close} />
      </header>
      <div class="sheet-body">
        <div class="sheet-shortcuts">
          <Button icon={mdiMapMarker} disabled={!gm.whereIs(id)} onClick={() => gm.lookAt(id)}>
            Find
          </Button>
          {!isBot && (
            <>
              <Button icon={mdiMessageOutline} onClick={write}>
                Message
              </Button>
              <Button
                icon={mdiEyeOutline}
                pressed={seeing}
                onClick={() => (seeing ? gm.seenBy.stop() : gm.seenBy.watch(id))}
              >
                See as
              </Button>
            </>
          )}
        </div>
        {seeing && (
          <Fold title="On their screen">
            <TheirScreen {...props} />
          </Fold>
        )}
        {!sought && refereeing}
        {!isBot && (
          <Fold title="Last position">
            <LastFix {...props} />
            {entry.tracker === "mistimed" && (
              <Notice tone="warning">
                Their tracker app is sending old or future times. Check their phone's clock.
              </Notice>
            )}
          </Fold>
        )}
        {botClass && botClass.tunable.length > 0 && (
          <Fold title="This bot alone">
            <Tunables gm={gm} botClass={botClass} bot={player} />
          </Fold>
        )}
        <Fold title="In the group">
          <Membership {...props} />
        </Fold>
        {!begun && Object.keys(player?.state ?? {}).length > 0 && (
          <Fold title="State">
            <StateTable gm={gm} view={view} keeper={{ kind: "player", id }} />
          </Fold>
        )}
        {!begun && view.setup.itemTypes.length > 0 && (
          <Fold title="Inventory">
            <Inventory {...props} />
          </Fold>
        )}
        {sought && refereeing}
      </div>
    </aside>
  );
}
