import { mdiMoviePlayOutline, mdiPodium } from "@mdi/js";
import { formatNames } from "../../common/format";
import { Standings } from "../../common/game/Standings";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { goToReview } from "../route";
import { TruncatedList } from "../ui/TruncatedList";
import { DiscardButton } from "./DiscardButton";
import "./evening.css";

export function EveningPanel({ host }: ConsoleProps) {
  const evening = host.evening.value;
  if (!evening) return null;
  return (
    <>
      <ol class="games-played" aria-label="Games played">
        {evening.games.map(({ number, ordinal = number, name, winnerNames, teamNames, awaited, discarded = false }) => (
          <li key={number} value={ordinal}>
            <div class="row">
              <p class="grow">
                <strong>{name}</strong>{" "}
                <span class="hint">
                  {discarded ? "discarded" : `won by ${formatNames(teamNames ?? winnerNames) || "nobody"}`}
                  {awaited && " (provisional)"}
                </span>
              </p>
              <Button
                icon={mdiMoviePlayOutline}
                label={`Replay game ${ordinal}`}
                onClick={() => goToReview({ page: "replay", game: number })}
              />
              <Button
                icon={mdiPodium}
                label={`Results of game ${ordinal}`}
                onClick={() => goToReview({ page: "results", game: number })}
              />
              <DiscardButton host={host} gameNumber={number} discarded={discarded} name={`game ${ordinal}`} />
            </div>
          </li>
        ))}
      </ol>
      <TruncatedList rows={evening.standings}>
        {(standings) => <Standings evening={{ ...evening, standings }} />}
      </TruncatedList>
    </>
  );
}
