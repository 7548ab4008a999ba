import { computed } from "@preact/signals";
import type { PhoneView } from "../../common/game/view";
import type { ToServer } from "../../common/wire";
import type { PositionSource } from "../position/source";

/** Whether the phone sends its position. After the game ends it stops, except during a recall. */
export function isSharingPosition({ world }: PhoneView): boolean {
  return world.status !== "ended" || world.recall !== undefined;
}

/** Sends the source's latest fix every `sendEveryMs`. */
export class PositionReporter {
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly source: PositionSource,
    private readonly view: () => PhoneView | null,
    private readonly send: (message: ToServer) => void,
  ) {
    // The first fix is sent at once, since the player can do nothing until the server has it.
    computed(() => source.fix.value !== null).subscribe(() => this.timer !== undefined && this.report());
  }

  start(): void {
    if (this.timer === undefined) {
      this.source.start();
      this.timer = setInterval(() => this.report(), this.source.sendEveryMs);
    }
    this.report();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.source.stop();
  }

  report(): void {
    const [position, view] = [this.source.fix.peek(), this.view()];
    if (position && view && isSharingPosition(view)) this.send({ type: "location", position });
  }
}
