import { batch, signal } from "@preact/signals";
import type { ToConsole, ToServer } from "../../common/messages";
import type { Setup, World } from "../../common/world";

/** "See as this player": the very setup and snapshots that one phone is being sent. */
export class SeenBy {
  readonly playerId = signal<string | null>(null);
  readonly sight = signal<{ setup: Setup; world: World } | null>(null);

  constructor(private readonly send: (message: ToServer) => void) {}

  watch(playerId: string | null): void {
    batch(() => {
      this.playerId.value = playerId;
      this.sight.value = null;
    });
    this.send({ type: "see_as", playerId });
  }

  stop(): void {
    if (this.playerId.peek()) this.watch(null);
  }

  /** A new socket knows nothing of what the last one was asked. */
  askAgain(): void {
    const playerId = this.playerId.peek();
    if (playerId) this.send({ type: "see_as", playerId });
  }

  receive({ playerId, world, setup = this.sight.peek()?.setup }: ToConsole & { type: "seen_by" }): void {
    if (setup && playerId === this.playerId.peek()) this.sight.value = { setup, world };
  }
}
