import { mdiRobot } from "@mdi/js";
import { formatMoment } from "../../common/format";
import { Briefing } from "../../common/game/Briefing";
import { expectsSilence, playerName, rosterEntryOf, teamName } from "../../common/game/view";
import { tr, trn } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import { Notice } from "../../common/ui/Notice";
import { benchedText } from "../play/Objective";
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
        <h2>{tr("You're in, {player}", { player: playerName(view, world.you.id) })}</h2>
        {world.you.teamId && <p>{tr("Your team: {team}", { team: teamName(view, world.you.teamId) })}</p>}
        <p class="waiting">
          {setup.startsAt
            ? tr("Starts {dateAndTime}", { dateAndTime: formatMoment(setup.startsAt) })
            : tr("Waiting for the host to start")}
        </p>
      </section>
      {rosterEntryOf(view, world.you.id)?.benched && <Notice tone="warning">{benchedText()}</Notice>}
      <GpsNotice {...game} />
      <ScreenLockNotice />
      {!expectsSilence(view) && <SoundNotice />}
      <Card title={tr("How to play")}>
        <Briefing setup={setup} />
        <p class="hint">
          {expectsSilence(view)
            ? tr("You can close this page, and your place is kept.")
            : tr("Keep this page on your screen: the game cannot follow a locked phone.")}{" "}
          {tr("Look where you run.")}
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
      <Card title={trn("{count} player", "{count} players", roster.length)}>
        <ul class="lobby-players">
          {roster.map(({ id, name, isBot, companions = [] }) => (
            <li key={id} data-own={id === world.you.id}>
              {isBot && <Icon path={mdiRobot} label={tr("Bot")} />} {name}
              {companions.length > 0 && ` +${companions.length}`}
            </li>
          ))}
        </ul>
      </Card>
    </Page>
  );
}
