import { mdiContentCopy } from "@mdi/js";
import { formatDistance } from "../../common/format";
import { stageOf, takesPositions } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { FixProblem } from "../../common/wire";
import { formatAge } from "../people/formatAge";
import { playerOf } from "../people/players";
import { copy } from "../ui/clipboard";
import type { SheetProps } from "./PlayerSheet";

function fixProblemText(problem: FixProblem, maxAccuracyMeters: number): string {
  return {
    inaccurate: tr(
      "The game is not using it: it is rougher than the ±{distance} allowed. Precise location may be off, or they may be indoors.",
      { distance: formatDistance(maxAccuracyMeters) },
    ),
    jump: tr(
      "The game is not using it: it is too far from the one before to be true. It will be used if the next ones agree.",
    ),
    wall: tr("The game is not using it: it lies beyond a wall of the game."),
  }[problem];
}

/** The phone's last raw fix, as coordinates to read out to someone who is going to look for the player. */
export function LastFix({ host, view, entry }: SheetProps) {
  const { lastFix, fixProblem } = playerOf(view, entry.id) ?? {};
  // An SOS carries a position even when the phone is sending no others.
  const alert = host.alerts.lastSosOf(entry.id);
  const fix =
    lastFix ?? (alert?.position && { ...alert.position, ageMs: Date.now() - (alert.madeAt ?? alert.raisedAt) });
  if (!fix) {
    return (
      <p class="hint">
        {!takesPositions(view)
          ? tr("This game asks for no positions.")
          : stageOf(view) === "ended" && !view.world.recall
            ? tr("Phones stop sharing their position when a game ends. Call everyone back to see where they are.")
            : entry.finished && !view.world.recall
              ? tr(
                  "They have finished, so their phone has stopped sharing its position. Call everyone back to see where they are.",
                )
              : tr("This phone has not sent a position. Its screen says what is wrong, and how to put it right.")}
      </p>
    );
  }
  const coordinates = `${fix.lat.toFixed(5)}, ${fix.lng.toFixed(5)}`;
  return (
    <>
      <div class="row">
        <p class="grow sheet-fix">
          <strong>{coordinates}</strong>{" "}
          <span class="hint">
            {formatAge(fix.ageMs)},{" "}
            {fix.accuracyMeters ? `±${formatDistance(fix.accuracyMeters)}` : tr("accuracy unknown")}
          </span>
        </p>
        <Button
          icon={mdiContentCopy}
          label={tr("Copy the position")}
          onClick={() => copy(host, coordinates, tr("The position is copied."))}
        />
      </div>
      {fixProblem && <Notice tone="warning">{fixProblemText(fixProblem, view.setup.gps.maxAccuracyMeters)}</Notice>}
    </>
  );
}
