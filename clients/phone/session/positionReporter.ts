import { computed } from "@preact/signals";
import type { PhoneView } from "../../common/game/view";
import type { ToServer } from "../../common/messages";
import type { PositionSource } from "../position/source";

/** After the end a phone keeps its position to itself, unless the host has recalled everyone. */
export function isSharingPosition({ world }: PhoneView): boolean {
  return world.status !== "ended" || world.recall !== undefined;
}

/** Sends the source's latest fix at its own pace. */
export class Reporter {
  private timer?: ReturnType<typeof setInterval>;

  constructor(
    private readonly source: PositionSource,
    private readonly view: () => PhoneView | null,
    private readonly send: (message: ToServer) => void,
  ) {
    // A first fix does not wait its turn, since its player can do nothing until the game has it.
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
