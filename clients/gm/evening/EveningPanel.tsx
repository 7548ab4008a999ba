import { mdiMoviePlayOutline, mdiPodium } from "@mdi/js";
import { formatNames } from "../../common/format";
import { Standings } from "../../common/game/Standings";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { goToReview } from "../route";
import { TruncatedList } from "../ui/TruncatedList";
import { DiscardButton } from "./DiscardButton";
import "./evening.css";

const wonBy = (names: string[]) =>
  names.length > 0 ? tr("won by {names}", { names: formatNames(names) }) : tr("won by nobody");

export function EveningPanel({ host }: ConsoleProps) {
  const evening = host.evening.value;
  if (!evening) return null;
  return (
    <>
      <ol class="games-played" aria-label={tr("Games played")}>
        {evening.games.map(({ number, ordinal = number, name, winnerNames, teamNames, awaited, discarded = false }) => (
          <li key={number} value={ordinal}>
            <div class="row">
              <p class="grow">
                <strong>{name}</strong>{" "}
                <span class="hint">
                  {discarded ? tr("discarded") : wonBy(teamNames ?? winnerNames)}
                  {awaited && ` ${tr("(provisional)")}`}
                </span>
              </p>
              <Button
                icon={mdiMoviePlayOutline}
                label={tr("Replay game {number}", { number: ordinal })}
                onClick={() => goToReview({ page: "replay", game: number })}
              />
              <Button
                icon={mdiPodium}
                label={tr("Results of game {number}", { number: ordinal })}
                onClick={() => goToReview({ page: "results", game: number })}
              />
              <DiscardButton host={host} gameNumber={number} discarded={discarded} ordinal={ordinal} />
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
