import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf, Refused } from "../../common/connection/http";
import type { Replay, Results } from "../../common/replay";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { ReviewProps } from "./Review";
import { Frame, Interlude } from "./ReviewLayout";
import type { Source } from "./source";

interface Outcome {
  of: Source;
  parts?: typeof import("./Review");
  replay?: Replay;
  /** A finished game's stored results, where there is no replay to be had. */
  results?: Results;
  failure?: unknown;
}

async function load(source: Source): Promise<Outcome> {
  // A console on mobile data fetches the replay's script only if it is wanted.
  const [parts, replay] = await Promise.allSettled([import("./Review"), source.replay()]);
  if (parts.status === "rejected")
    return { of: source, failure: new Error("The replay could not be fetched. Check your connection, then reload.") };
  if (replay.status === "fulfilled") return { of: source, parts: parts.value, replay: replay.value };
  const results = willNotReplay(replay.reason) ? await source.results().catch(() => undefined) : undefined;
  return { of: source, parts: parts.value, results, failure: replay.reason };
}

const willNotReplay = (failure: unknown) => failure instanceof Refused && failure.status === 422;

/** A refusal that is about the file itself would only be given again. */
const mayPass = (failure: unknown) => failure instanceof Refused && ![404, 413, 422].includes(failure.status);

interface Props extends Omit<ReviewProps, "replay" | "onCatchUp"> {
  /** Offered when there is no replay to be had. */
  instead?: ComponentChildren;
}

export function ReviewLoader({ instead, ...props }: Props) {
  const { source, session } = props;
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    let wanted = true;
    load(source).then((loaded) => wanted && setOutcome(loaded));
    return () => {
      wanted = false;
    };
  }, [source]);
  const reload = () => load(source).then((loaded) => setOutcome((old) => (old?.of === source ? loaded : old)));

  if (outcome?.of !== source) {
    return (
      <Frame title={source.label}>
        <Interlude>
          <p class="interlude-wait" role="status">
            Going through the game…
          </p>
          <p class="hint">A long game takes a little while.</p>
        </Interlude>
      </Frame>
    );
  }
  const { parts, replay, results, failure } = outcome;
  if (parts && replay) return <parts.Review {...props} replay={replay} onCatchUp={reload} />;
  if (parts && results) return <parts.ResultsOnly source={source} results={results} session={session} />;
  return (
    <Frame title={source.label}>
      <Interlude>
        <h2>It cannot be shown</h2>
        <Notice tone="danger">{messageOf(failure)}</Notice>
        {!parts && <Button onClick={() => location.reload()}>Reload</Button>}
        {mayPass(failure) && <Button onClick={reload}>Try again</Button>}
        {instead}
        {/* The journal itself may be there to save, even if it will not replay. */}
        {parts && source.formats.includes("journal") && willNotReplay(failure) && (
          <parts.Downloads source={source} games={session?.view.setup.gameNumber ?? 1} />
        )}
      </Interlude>
    </Frame>
  );
}
