import { mdiChevronLeft, mdiChevronRight } from "@mdi/js";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { Replay } from "../../common/wire";
import { formatGameTime } from "./gameTime";
import { TICK_MS } from "./timeline";

interface Props {
  replay: Replay;
  onChoose(tick: number): void;
}

/** Chooses which part of a long game is replayed. It renders nothing for a game that is shown whole. */
export function ReplayParts({ replay: { parts, results }, onChoose }: Props) {
  if (!parts) return null;
  const { starts, index } = parts;
  const [earlier, later] = [starts[index - 1], starts[index + 1]];
  const endMs = (part: number) => (starts[part + 1] ?? results.elapsedMs / TICK_MS) * TICK_MS;
  return (
    <nav class="replay-parts row" aria-label={tr("Parts of the game")}>
      <Button
        look="quiet"
        icon={mdiChevronLeft}
        label={tr("Earlier part")}
        disabled={earlier === undefined}
        onClick={() => onChoose(earlier ?? 0)}
      />
      <select
        aria-label={trc("of a long game", "Part")}
        value={starts[index]}
        onChange={(event) => onChoose(Number(event.currentTarget.value))}
      >
        {starts.map((start, part) => (
          <option key={start} value={start}>
            {trc("span of time", "{start} to {end}", {
              start: formatGameTime(start * TICK_MS),
              end: formatGameTime(endMs(part)),
            })}
          </option>
        ))}
      </select>
      <Button
        look="quiet"
        icon={mdiChevronRight}
        label={tr("Later part")}
        disabled={later === undefined}
        onClick={() => onChoose(later ?? 0)}
      />
    </nav>
  );
}
