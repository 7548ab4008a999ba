import { mdiRefresh } from "@mdi/js";
import { useMemo } from "preact/hooks";
import { formatTime } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { Replay, Results } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { ReplayParts } from "../replay/ReplayParts";
import { ReplayPlayer } from "../replay/ReplayPlayer";
import { ReplayState } from "../replay/replayState";
import { TICK_MS } from "../replay/timeline";
import { ResultsPage } from "../results/ResultsPage";
import { type Review as Address, goToReview } from "../route";
import { ReviewLayout, ReviewMessage } from "./ReviewLayout";
import { type ReviewSource, withoutRoutes } from "./source";

export { Downloads } from "../results/Downloads";

/** Playback of an event starts this long before it. */
const LEAD_IN_MS = 5000;

const pages = (): { value: Address["page"]; label: string }[] => [
  { value: "replay", label: trc("noun", "Replay") },
  { value: "results", label: tr("Results") },
];

export interface ReviewProps {
  source: ReviewSource;
  at: Address;
  replay: Replay;
  /** Absent for a journal from this device. */
  session?: ConsoleProps;
  /** If it names a player, playback starts at once, at that tick, and follows them. */
  opening: { tick: number; watchedId?: string };
  onCatchUp(): Promise<unknown>;
  /** Fetches the part of a long game that has this tick. */
  onOpen(tick: number, watchedId?: string): void;
}

/** The results page alone, for a game that cannot be replayed. */
export function ResultsOnly({
  source,
  results,
  session,
}: Pick<ReviewProps, "source" | "session"> & { results: Results }) {
  const formats = withoutRoutes(source.formats);
  return (
    <ReviewLayout title={results.name} note={source.label}>
      {results.flaw && <Notice tone="warning">{results.flaw.message}</Notice>}
      <ResultsPage results={results} source={{ ...source, formats }} session={session} />
    </ReviewLayout>
  );
}

/** One game's replay or results, with a switch between the two. */
export function Review({ source, at, replay, session, opening, onCatchUp, onOpen }: ReviewProps) {
  const { name, status, flaw, elapsedMs } = replay.results;
  const present = at.game === session?.view.setup.gameNumber ? session : undefined;
  const inProgress = present && (status === "running" || status === "paused");
  const newestSeq = present?.host.log.value.find(({ seq }) => seq !== undefined)?.seq;
  const [replayState, seenSeq] = useMemo(() => {
    const made = new ReplayState(replay);
    if (opening.watchedId) made.watch(opening.watchedId, opening.tick * TICK_MS);
    else if (inProgress && made.isLastPart) made.seekNearEnd();
    return [made, Math.max(newestSeq ?? 0, ...replay.log.slice(-1).map(({ seq = 0 }) => seq))] as const;
  }, [replay]);
  // A co-host may correct a game after its end.
  const outdated = (newestSeq ?? 0) > seenSeq;
  const showPage = (page: Address["page"]) => goToReview({ ...at, page });
  const watch = (playerId: string, ms: number) => {
    const from = Math.max(0, ms - LEAD_IN_MS);
    if (replayState.includes(from)) replayState.watch(playerId, from);
    else onOpen(Math.floor(from / TICK_MS), playerId);
    showPage("replay");
  };

  if (status === "lobby") {
    return (
      <ReviewLayout title={name} note={source.label}>
        <ReviewMessage>
          {flaw ? <Notice tone="danger">{flaw.message}</Notice> : <p>{tr("This game has not been played.")}</p>}
        </ReviewMessage>
      </ReviewLayout>
    );
  }
  return (
    <ReviewLayout
      title={name}
      note={source.label}
      tools={<SegmentedControl label={tr("Page")} choices={pages()} value={at.page} onChange={showPage} />}
    >
      {flaw && <Notice tone={flaw.kind === "torn" ? "plain" : "warning"}>{flaw.message}</Notice>}
      {((inProgress && (replayState.isLastPart || at.page === "results")) || outdated) && (
        <div class="review-outdated row">
          <p class="grow">
            {inProgress ? tr("Shown up to {time}", { time: formatTime(elapsedMs) }) : tr("The log has new lines")}
          </p>
          <Button look="quiet" icon={mdiRefresh} onClick={onCatchUp}>
            {tr("Catch up")}
          </Button>
        </div>
      )}
      {at.page === "replay" && <ReplayParts replay={replay} onChoose={onOpen} />}
      {at.page === "replay" ? (
        <ReplayPlayer replayState={replayState} />
      ) : (
        <ResultsPage results={replay.results} source={source} session={session} onWatch={watch} />
      )}
    </ReviewLayout>
  );
}
