import { batch, signal } from "@preact/signals";
import type { Setup, ToConsole, ToServer, World } from "../../common/wire";

/** The state of "See as": a subscription to the setup and snapshots that one player's phone is sent. */
export class PlayerView {
  readonly playerId = signal<string | null>(null);
  readonly latest = signal<{ setup: Setup; world: World } | null>(null);

  constructor(private readonly send: (message: ToServer) => void) {}

  watch(playerId: string | null): void {
    batch(() => {
      this.playerId.value = playerId;
      this.latest.value = null;
    });
    this.send({ type: "see_as", playerId });
  }

  stop(): void {
    if (this.playerId.peek()) this.watch(null);
  }

  /** Subscribes again after a reconnect, since a subscription belongs to one socket. */
  resubscribe(): void {
    const playerId = this.playerId.peek();
    if (playerId) this.send({ type: "see_as", playerId });
  }

  receive({ playerId, world, setup = this.latest.peek()?.setup }: ToConsole & { type: "seen_by" }): void {
    if (setup && playerId === this.playerId.peek()) this.latest.value = { setup, world };
  }
}
