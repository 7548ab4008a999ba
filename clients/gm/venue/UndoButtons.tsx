import { mdiRedo, mdiUndo } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import "./venue.css";

const DIRECTIONS = [
  ["undo", mdiUndo],
  ["redo", mdiRedo],
] as const;

function labelOf(direction: "undo" | "redo", change?: string | null): string {
  if (direction === "undo") return change ? tr("Undo: {change}", { change }) : tr("Nothing to undo");
  return change ? tr("Redo: {change}", { change }) : tr("Nothing to redo");
}

/** Undo and redo for the venue, each saying what it would do. The history is the server's, so co-hosts share it. */
export function UndoButtons({ host, view }: ConsoleProps) {
  return (
    <div class="venue-undo">
      {DIRECTIONS.map(([direction, icon]) => {
        const change = view.setup.venue[direction];
        const text = labelOf(direction, change);
        return (
          <Button
            key={direction}
            look="quiet"
            icon={icon}
            label={text}
            disabled={!change}
            onClick={() => host.command({ type: `${direction}_map` })}
          >
            <span class="one-line">{text}</span>
          </Button>
        );
      })}
    </div>
  );
}
