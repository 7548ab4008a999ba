import { mdiRobot } from "@mdi/js";
import { formatCount, formatMoment } from "../../common/format";
import { Briefing } from "../../common/game/Briefing";
import { expectsSilence, playerName, rosterEntryOf, teamName } from "../../common/game/view";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import { BENCHED } from "../play/Objective";
import { PhoneMap } from "../play/PhoneMap";
import { OwnCodeButton } from "../playerCodes/OwnCode";
import { GpsNotice } from "../position/GpsNotice";
import type { GameProps } from "../props";
import { PushCard } from "../safety/PushCard";
import { ScreenLockNotice, SoundNotice } from "../shell/DeviceNotices";
import { Card, Page } from "../shell/Page";
import { Companions } from "./Companions";
import { TeamChoice } from "./TeamChoice";
import "./screens.css";

export function Lobby(game: GameProps) {
  const { view } = game;
  const { setup, roster, world } = view;
  return (
    <Page>
      <section class="headline">
        <h2>You're in, {playerName(view, world.you.id)}</h2>
        {world.you.teamId && <p>Your team: {teamName(view, world.you.teamId)}</p>}
        <p class="waiting">
          {setup.startsAt ? `Starts ${formatMoment(setup.startsAt)}` : "Waiting for the host to start"}
        </p>
      </section>
      {rosterEntryOf(view, world.you.id)?.benched && <Notice tone="warning">{BENCHED}</Notice>}
      <GpsNotice {...game} />
      <ScreenLockNotice />
      {!expectsSilence(view) && <SoundNotice />}
      <Card title="How to play">
        <Briefing setup={setup} />
        <p class="hint">
          {expectsSilence(view)
            ? "You can close this page, and your place is kept."
            : "Keep this page on your screen: the game cannot follow a locked phone."}{" "}
          Look where you run.
        </p>
      </Card>
      <OwnCodeButton view={view} />
      <TeamChoice {...game} />
      <PushCard phone={game.phone} offerOnly />
      <Companions {...game} />
      {setup.map.zones.length > 0 && (
        <div class="lobby-map">
          <PhoneMap {...game} />
        </div>
      )}
      <Card title={formatCount(roster.length, "player")}>
        <ul class="lobby-players">
          {roster.map(({ id, name, isBot, companions = [] }) => (
            <li key={id} data-own={id === world.you.id}>
              {isBot && <Icon path={mdiRobot} label="Bot" />} {name}
              {companions.length > 0 && ` +${companions.length}`}
            </li>
          ))}
        </ul>
      </Card>
    </Page>
  );
}
