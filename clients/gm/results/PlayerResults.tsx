import { mdiPlayCircleOutline, mdiTrophy } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatDistance, formatNames, formatTime, formatValue } from "../../common/format";
import { standingText } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Icon } from "../../common/ui/Icon";
import type { PlayerResult, Results } from "../../common/wire";
import { TruncatedList } from "../ui/TruncatedList";

interface Props {
  results: Results;
  onWatch?(playerId: string, ms: number): void;
}

const wasReplayed = ({ flaw }: Results) => flaw?.kind !== "unplayable";
const hasDistances = (results: Results) => wasReplayed(results) && !results.noPositions;

/** A row for each player, which expands to show what they did. */
export function PlayerResults({ players, ...props }: Props & { players: PlayerResult[] }) {
  const { scoring, standings } = props.results;
  const scored = scoring.by === "player" && standings.length > 0;
  return (
    <div class="player-results">
      <p class="player-result hint" aria-hidden="true">
        <span>{scored && "#"}</span>
        <span>{tr("Player")}</span>
        {hasDistances(props.results) && <span>{tr("Distance")}</span>}
        {scored && <span>{scoring.label}</span>}
      </p>
      <ol aria-label={tr("Players' results")}>
        {players.map((player) => (
          <Row key={player.id} {...props} player={player} scored={scored} />
        ))}
      </ol>
    </div>
  );
}

function Row({ player, scored, ...props }: Props & { player: PlayerResult; scored: boolean }) {
  const [open, setOpen] = useState(false);
  const { scoring, teams } = props.results;
  const { name, companions, isBot, teamId, standing, won, rank, score, distanceMeters } = player;
  const team = teams.find(({ id }) => id === teamId);
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary class="player-result">
          <span>{won ? <Icon path={mdiTrophy} label={tr("Winner")} /> : scored && rank}</span>
          <span>
            <strong>{formatNames([name, ...companions], Infinity)}</strong> {isBot && <Badge>{tr("bot")}</Badge>}{" "}
            {standing !== "playing" && <Badge>{standingText(standing)}</Badge>}{" "}
            {team && (
              <span class="hint player-team">
                <span class="color-dot" style={{ color: team.color }} />
                {team.name}
              </span>
            )}
          </span>{" "}
          {hasDistances(props.results) && <span>{formatDistance(distanceMeters)}</span>}{" "}
          {scored && <strong>{score === null ? "–" : formatValue(score, scoring.format)}</strong>}
        </summary>
        {open &&
          (wasReplayed(props.results) ? (
            <PlayerActivity {...props} player={player} />
          ) : (
            <p class="player-activity hint">{tr("What they did cannot be replayed.")}</p>
          ))}
      </details>
    </li>
  );
}

function PlayerActivity({ player: { id, playedMs, actions, events }, onWatch }: Props & { player: PlayerResult }) {
  return (
    <div class="player-activity stack">
      <p class="chips">
        <Badge>{tr("{time} in play", { time: formatTime(playedMs) })}</Badge>
        {Object.entries(actions).map(([label, count]) => (
          <Badge key={label} tone="accent">
            {label} × {count}
          </Badge>
        ))}
      </p>
      {events.length === 0 && <p class="hint">{tr("The log has nothing about them.")}</p>}
      <TruncatedList rows={events}>
        {(shown) => (
          <ol>
            {shown.map(({ elapsedMs, text }, index) => (
              <li key={index}>
                <button type="button" title={tr("Watch it")} onClick={() => onWatch?.(id, elapsedMs)}>
                  <time>{formatTime(elapsedMs)}</time> <span class="grow">{text}</span>
                  <Icon path={mdiPlayCircleOutline} />
                </button>
              </li>
            ))}
          </ol>
        )}
      </TruncatedList>
    </div>
  );
}
