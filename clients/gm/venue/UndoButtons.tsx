import { mdiRedo, mdiUndo } from "@mdi/js";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import "./venue.css";

const DIRECTIONS = [
  ["undo", "Undo", mdiUndo],
  ["redo", "Redo", mdiRedo],
] as const;

/** Undo and redo for the venue, each saying what it would do. The history is the server's, so co-hosts share it. */
export function UndoButtons({ host, view }: ConsoleProps) {
  return (
    <div class="venue-undo">
      {DIRECTIONS.map(([direction, word, icon]) => {
        const change = view.setup.venue[direction];
        const text = change ? `${word}: ${change}` : `Nothing to ${direction}`;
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
