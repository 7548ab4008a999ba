import { mdiTrophy } from "@mdi/js";
import { formatDistance, formatTime, formatValue } from "../../common/format";
import {
  discardedText,
  endReasonText,
  type NamingView,
  provisionalText,
  standingText,
  winnerText,
} from "../../common/game/view";
import { locale } from "../../common/i18n/language";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Icon } from "../../common/ui/Icon";
import type { Results } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { COURSE_FORMATS, type ReviewSource, withoutRoutes } from "../review/source";
import { TruncatedList } from "../ui/TruncatedList";
import { CourseTable } from "./CourseTable";
import { Downloads } from "./Downloads";
import { PlayerResults } from "./PlayerResults";
import { RetentionPanel } from "./RetentionPanel";
import "../../common/game/game.css";
import "./results.css";

interface Props {
  results: Results;
  source: ReviewSource;
  session?: ConsoleProps;
  /** Absent where there is no replay. */
  onWatch?(playerId: string, ms: number): void;
}

export function ResultsPage({ results, source, session, onWatch }: Props) {
  const { course, noPositions } = results;
  const offered = course ? [...COURSE_FORMATS, ...source.formats] : source.formats;
  const formats = noPositions ? withoutRoutes(offered) : offered;
  return (
    <main class="results">
      <div class="results-columns">
        {course && (
          <div class="stack results-wide">
            <ResultSummary results={results} />
            <CourseTable results={results} course={course} />
          </div>
        )}
        <div class="stack">
          {!course && <ResultSummary results={results} />}
          {!course && results.scoring.by === "team" && results.standings.length > 0 && (
            <TeamStandings results={results} />
          )}
          <section class="card stack">
            <h2>{tr("Players")}</h2>
            <TruncatedList rows={results.players}>
              {(players) => <PlayerResults results={results} players={players} onWatch={onWatch} />}
            </TruncatedList>
          </section>
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>{tr("Download")}</h2>
            <Downloads
              source={{ ...source, formats }}
              games={session?.view.setup.gameNumber ?? 1}
              hasRoutes={!noPositions}
            />
          </section>
          {session && (
            <section class="card stack">
              <h2>{tr("What is kept")}</h2>
              <RetentionPanel {...session} />
            </section>
          )}
        </div>
      </div>
    </main>
  );
}

function ResultSummary({ results }: { results: Results }) {
  const { teams, players, result, elapsedMs, startedAt, flaw, discarded, provisional, noPositions } = results;
  const names: NamingView = {
    setup: { teams },
    roster: players.map((player) => ({ ...player, classId: null })),
    world: { result },
  };
  const people = players.filter(({ isBot }) => !isBot);
  const bots = players.length - people.length;
  const meters = players.reduce((sum, { distanceMeters }) => sum + distanceMeters, 0);
  const facts = [
    startedAt && new Date(startedAt).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
    tr("{time} played", { time: formatTime(elapsedMs) }),
    people.length > 0 && trn("{count} player", "{count} players", people.length),
    bots > 0 && trn("{count} bot", "{count} bots", bots),
    !noPositions && (!flaw || flaw.kind === "torn") && tr("{distance} covered", { distance: formatDistance(meters) }),
  ];
  return (
    <div class="result-summary">
      <p class="eyebrow">{provisional ? provisionalText() : result ? endReasonText(names) : tr("Not finished")}</p>
      <h2>
        {discarded ? discardedText() : result ? winnerText(names) : tr("After {time}", { time: formatTime(elapsedMs) })}
      </h2>
      <ul class="result-summary-facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
    </div>
  );
}

function TeamStandings({ results: { standings, scoring, teams } }: { results: Results }) {
  return (
    <div class="card">
      <table class="scoreboard" aria-label={tr("Teams")}>
        <thead>
          <tr>
            <th scope="col" aria-label={trc("in a ranking", "Place")}>
              #
            </th>
            <th scope="col">{tr("Team")}</th>
            <th scope="col">{scoring.label}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, name, rank, score, won, standing }) => (
            <tr key={id}>
              <td>{won ? <Icon path={mdiTrophy} label={tr("Winner")} /> : standing === "left" ? "–" : rank}</td>
              <th scope="row">
                <span class="color-dot" style={{ color: teams.find((team) => team.id === id)?.color }} />
                {name} {standing && <Badge>{standingText(standing)}</Badge>}
              </th>
              <td>{formatValue(score, scoring.format)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
