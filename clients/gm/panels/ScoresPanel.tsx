import { Scoreboard } from "../../common/game/Scoreboard";
import { endingOf, verdictOf } from "../../common/game/view";
import type { DeskProps } from "../props";
import { LookBack } from "../review/ReviewButtons";
import { Shortened } from "../ui/TruncatedList";

export function Scores({ gm, view }: DeskProps) {
  const { result, scoreboard } = view.world;
  return (
    <>
      {result && (
        <div class="verdict" role="status">
          <p class="eyebrow">{endingOf(view)}</p>
          <h3>{verdictOf(view)}</h3>
        </div>
      )}
      {result && <LookBack gm={gm} view={view} />}
      <Shortened rows={scoreboard}>
        {(rows) => <Scoreboard view={{ ...view, world: { ...view.world, scoreboard: rows } }} />}
      </Shortened>
    </>
  );
}
