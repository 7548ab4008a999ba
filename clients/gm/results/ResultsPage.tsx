import { mdiTrophy } from "@mdi/js";
import { formatCount, formatDistance, formatTime, formatValue } from "../../common/format";
import { DISCARDED, endReasonText, type NamingView, PROVISIONAL, winnerText } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";
import { Icon } from "../../common/ui/Icon";
import type { Results } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { COURSE_FORMATS, type ReviewSource } from "../review/source";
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
  const { course } = results;
  const formats = course ? [...COURSE_FORMATS, ...source.formats] : source.formats;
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
            <h2>Players</h2>
            <TruncatedList rows={results.players}>
              {(players) => <PlayerResults results={results} players={players} onWatch={onWatch} />}
            </TruncatedList>
          </section>
        </div>
        <div class="stack">
          <section class="card stack">
            <h2>Download</h2>
            <Downloads source={{ ...source, formats }} games={session?.view.setup.gameNumber ?? 1} />
          </section>
          {session && (
            <section class="card stack">
              <h2>What is kept</h2>
              <RetentionPanel {...session} />
            </section>
          )}
        </div>
      </div>
    </main>
  );
}

function ResultSummary({ results }: { results: Results }) {
  const { teams, players, result, elapsedMs, startedAt, flaw, discarded, provisional } = results;
  const names: NamingView = {
    setup: { teams },
    roster: players.map((player) => ({ ...player, classId: null })),
    world: { result },
  };
  const people = players.filter(({ isBot }) => !isBot);
  const bots = players.length - people.length;
  const facts = [
    startedAt && new Date(startedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    `${formatTime(elapsedMs)} played`,
    people.length > 0 && formatCount(people.length, "player"),
    bots > 0 && formatCount(bots, "bot"),
    (!flaw || flaw.kind === "torn") &&
      `${formatDistance(players.reduce((sum, { distanceMeters }) => sum + distanceMeters, 0))} covered`,
  ];
  return (
    <div class="result-summary">
      <p class="eyebrow">{provisional ? PROVISIONAL : result ? endReasonText(names) : "Not finished"}</p>
      <h2>{discarded ? DISCARDED : result ? winnerText(names) : `After ${formatTime(elapsedMs)}`}</h2>
      <ul class="result-summary-facts">{facts.map((fact) => fact && <li key={fact}>{fact}</li>)}</ul>
    </div>
  );
}

function TeamStandings({ results: { standings, scoring, teams } }: { results: Results }) {
  return (
    <div class="card">
      <table class="scoreboard" aria-label="Teams">
        <thead>
          <tr>
            <th scope="col" aria-label="Place">
              #
            </th>
            <th scope="col">Team</th>
            <th scope="col">{scoring.label}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, name, rank, score, won, standing }) => (
            <tr key={id}>
              <td>{won ? <Icon path={mdiTrophy} label="Winner" /> : standing === "left" ? "–" : rank}</td>
              <th scope="row">
                <span class="color-dot" style={{ color: teams.find((team) => team.id === id)?.color }} />
                {name} {standing && <Badge>{standing}</Badge>}
              </th>
              <td>{formatValue(score, scoring.format)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
