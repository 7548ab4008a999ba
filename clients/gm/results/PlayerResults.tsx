import { mdiPlayCircleOutline, mdiTrophy } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatDistance, formatNames, formatTime, formatValue } from "../../common/format";
import { Badge } from "../../common/ui/Badge";
import { Icon } from "../../common/ui/Icon";
import type { PlayerResult, Results } from "../../common/wire";
import { TruncatedList } from "../ui/TruncatedList";

interface Props {
  results: Results;
  onWatch?(playerId: string, ms: number): void;
}

const wasReplayed = ({ flaw }: Results) => flaw?.kind !== "unplayable";

/** A row for each player, which expands to show what they did. */
export function PlayerResults({ players, ...props }: Props & { players: PlayerResult[] }) {
  const { scoring, standings } = props.results;
  const scored = scoring.by === "player" && standings.length > 0;
  return (
    <div class="player-results">
      <p class="player-result hint" aria-hidden="true">
        <span>{scored && "#"}</span>
        <span>Player</span>
        <span>{wasReplayed(props.results) && "Distance"}</span>
        {scored && <span>{scoring.label}</span>}
      </p>
      <ol aria-label="Players' results">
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
          <span>{won ? <Icon path={mdiTrophy} label="Winner" /> : scored && rank}</span>
          <span>
            <strong>{formatNames([name, ...companions], Infinity)}</strong> {isBot && <Badge>bot</Badge>}{" "}
            {standing !== "playing" && <Badge>{standing}</Badge>}{" "}
            {team && (
              <span class="hint player-team">
                <span class="color-dot" style={{ color: team.color }} />
                {team.name}
              </span>
            )}
          </span>{" "}
          <span>{wasReplayed(props.results) && formatDistance(distanceMeters)}</span>{" "}
          {scored && <strong>{score === null ? "–" : formatValue(score, scoring.format)}</strong>}
        </summary>
        {open &&
          (wasReplayed(props.results) ? (
            <PlayerActivity {...props} player={player} />
          ) : (
            <p class="player-activity hint">What they did cannot be replayed.</p>
          ))}
      </details>
    </li>
  );
}

function PlayerActivity({ player: { id, playedMs, actions, events }, onWatch }: Props & { player: PlayerResult }) {
  return (
    <div class="player-activity stack">
      <p class="chips">
        <Badge>{formatTime(playedMs)} in play</Badge>
        {Object.entries(actions).map(([label, count]) => (
          <Badge key={label} tone="accent">
            {label} × {count}
          </Badge>
        ))}
      </p>
      {events.length === 0 && <p class="hint">The log has nothing about them.</p>}
      <TruncatedList rows={events}>
        {(shown) => (
          <ol>
            {shown.map(({ elapsedMs, text }, index) => (
              <li key={index}>
                <button type="button" title="Watch it" onClick={() => onWatch?.(id, elapsedMs)}>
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
