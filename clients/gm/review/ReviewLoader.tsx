import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { Replay, Results } from "../../common/wire";
import type { ReviewProps } from "./Review";
import { ReviewLayout, ReviewMessage } from "./ReviewLayout";
import type { ReviewSource } from "./source";

/** A tick that is in the last part of any game. */
const LATEST_TICK = 2 ** 40;

/** What is to be shown. A part of a long game opens at `tick`. */
interface Wanted {
  source: ReviewSource;
  tick: number;
  /** A player to follow from there. */
  watchedId?: string;
}

interface Outcome {
  of: Wanted;
  parts?: typeof import("./Review");
  replay?: Replay;
  /** A finished game's stored results, for when it cannot be replayed. */
  results?: Results;
  failure?: unknown;
}

async function load(wanted: Wanted, onProgress: (share: number) => boolean): Promise<Outcome> {
  const { source, tick } = wanted;
  // The replay's code is loaded on demand, since the console may be on mobile data.
  const [parts, replay] = await Promise.allSettled([import("./Review"), source.replay(tick, onProgress)]);
  if (parts.status === "rejected")
    return {
      of: wanted,
      failure: new Error(tr("The replay could not be fetched. Check your connection, then reload.")),
    };
  if (replay.status === "fulfilled") return { of: wanted, parts: parts.value, replay: replay.value };
  const results = isUnreplayable(replay.reason) ? await source.results().catch(() => undefined) : undefined;
  return { of: wanted, parts: parts.value, results, failure: replay.reason };
}

const isUnreplayable = (failure: unknown) => failure instanceof RefusalError && failure.status === 422;

/** Whether a retry could succeed. A refusal of the file itself would only be repeated. */
const isRetryable = (failure: unknown) => failure instanceof RefusalError && ![404, 413, 422].includes(failure.status);

interface Props extends Omit<ReviewProps, "replay" | "opening" | "onCatchUp" | "onOpen"> {
  /** Extra buttons to show when the replay fails to load. */
  instead?: ComponentChildren;
}

/** Fetches a game and the code that shows it, with screens for the wait and for failure. */
export function ReviewLoader({ instead, ...props }: Props) {
  const { source, session } = props;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // Provisional results are fetched again as each phone reports.
  const awaited = session?.host.evening.value?.games.at(-1)?.awaited?.length;
  const [chosen, setChosen] = useState<Wanted>();
  const [progress, setProgress] = useState<number>();
  const first = useMemo(() => {
    const isLive = props.at.game === session?.view.setup.gameNumber && session?.view.world.status !== "ended";
    return { source, tick: isLive ? LATEST_TICK : 0 };
  }, [source]);
  const wanted = chosen?.source === source ? chosen : first;
  useEffect(() => {
    let isCurrent = true;
    setProgress(undefined);
    const onProgress = (share: number) => {
      if (isCurrent) setProgress(share);
      return isCurrent;
    };
    load(wanted, onProgress).then((loaded) => isCurrent && setOutcome(loaded));
    return () => {
      isCurrent = false;
    };
  }, [wanted, awaited]);
  const reload = () =>
    load(wanted, () => true).then((loaded) => setOutcome((old) => (old?.of === wanted ? loaded : old)));

  if (outcome?.of !== wanted) {
    return (
      <ReviewLayout title={source.label}>
        <ReviewMessage>
          <p class="review-message-wait" role="status">
            {tr("Going through the game…")}
          </p>
          {progress === undefined ? (
            <p class="hint">{tr("A long game takes a little while.")}</p>
          ) : (
            <progress value={progress} aria-label={tr("Done so far")} />
          )}
        </ReviewMessage>
      </ReviewLayout>
    );
  }
  const { parts, replay, results, failure } = outcome;
  if (parts && replay)
    return (
      <parts.Review
        {...props}
        replay={replay}
        opening={wanted}
        onCatchUp={reload}
        onOpen={(tick, watchedId) => setChosen({ source, tick, watchedId })}
      />
    );
  if (parts && results) return <parts.ResultsOnly source={source} results={results} session={session} />;
  return (
    <ReviewLayout title={source.label}>
      <ReviewMessage>
        <h2>{tr("It cannot be shown")}</h2>
        <Notice tone="danger">{errorMessage(failure)}</Notice>
        {!parts && <Button onClick={() => location.reload()}>{tr("Reload")}</Button>}
        {isRetryable(failure) && <Button onClick={reload}>{tr("Try again")}</Button>}
        {instead}
        {/* The journal itself may be there to save, even if it will not replay. */}
        {parts && source.formats.includes("journal") && isUnreplayable(failure) && (
          <parts.Downloads source={source} games={session?.view.setup.gameNumber ?? 1} />
        )}
      </ReviewMessage>
    </ReviewLayout>
  );
}
