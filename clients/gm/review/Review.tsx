import { mdiRefresh } from "@mdi/js";
import { useMemo } from "preact/hooks";
import { formatTime } from "../../common/format";
import type { Replay, Results } from "../../common/replay";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { Segments } from "../../common/ui/SegmentedControl";
import type { DeskProps } from "../props";
import { Theatre } from "../replay/ReplayPlayer";
import { Screening } from "../replay/replayState";
import { ResultsPage } from "../results/ResultsPage";
import { type Review as Address, goToReview } from "../route";
import { Frame, Interlude } from "./ReviewLayout";
import type { Source } from "./source";

export { Downloads } from "../results/Downloads";

/** An event is watched from this long before it. */
const RUN_UP_MS = 5000;

const PAGES: { value: Address["page"]; label: string }[] = [
  { value: "replay", label: "Replay" },
  { value: "results", label: "Results" },
];

export interface ReviewProps {
  source: Source;
  at: Address;
  replay: Replay;
  /** Absent for a journal from this device. */
  session?: DeskProps;
  onCatchUp(): Promise<unknown>;
}

/** For a game that cannot be replayed. */
export function ResultsOnly({
  source,
  results,
  session,
}: Pick<ReviewProps, "source" | "session"> & { results: Results }) {
  const formats = source.formats.filter((format) => format !== "gpx" && format !== "geojson");
  return (
    <Frame title={results.name} note={source.label}>
      {results.flaw && <Notice tone="warning">{results.flaw.message}</Notice>}
      <ResultsPage results={results} source={{ ...source, formats }} session={session} />
    </Frame>
  );
}

/** One game, looked back on: its replay or its results. */
export function Review({ source, at, replay, session, onCatchUp }: ReviewProps) {
  const { name, status, flaw, elapsedMs } = replay.results;
  const present = at.game === session?.view.setup.gameNumber ? session : undefined;
  const stillOn = present && (status === "running" || status === "paused");
  const newestSeq = present?.gm.log.value.find(({ seq }) => seq !== undefined)?.seq;
  const [screening, seenSeq] = useMemo(() => {
    const made = new Screening(replay);
    if (stillOn) made.lookBack();
    return [made, Math.max(newestSeq ?? 0, ...replay.log.slice(-1).map(({ seq = 0 }) => seq))] as const;
  }, [replay]);
  // A co-host may correct a game after its end.
  const outdated = (newestSeq ?? 0) > seenSeq;
  const turnTo = (page: Address["page"]) => goToReview({ ...at, page });
  const watch = (playerId: string, ms: number) => {
    screening.watch(playerId, ms - RUN_UP_MS);
    turnTo("replay");
  };

  if (status === "lobby") {
    return (
      <Frame title={name} note={source.label}>
        <Interlude>
          {flaw ? <Notice tone="danger">{flaw.message}</Notice> : <p>This game has not been played.</p>}
        </Interlude>
      </Frame>
    );
  }
  return (
    <Frame
      title={name}
      note={source.label}
      tools={<Segments label="Page" choices={PAGES} value={at.page} onChange={turnTo} />}
    >
      {flaw && <Notice tone={flaw.kind === "torn" ? "plain" : "warning"}>{flaw.message}</Notice>}
      {(stillOn || outdated) && (
        <div class="review-behind row">
          <p class="grow">{stillOn ? `Shown up to ${formatTime(elapsedMs)}` : "The log has new lines"}</p>
          <Button look="quiet" icon={mdiRefresh} onClick={onCatchUp}>
            Catch up
          </Button>
        </div>
      )}
      {at.page === "replay" ? (
        <Theatre screening={screening} />
      ) : (
        <ResultsPage results={replay.results} source={source} session={session} onWatch={watch} />
      )}
    </Frame>
  );
}
