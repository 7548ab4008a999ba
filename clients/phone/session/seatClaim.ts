/**
 * Makes the newest tab the only one that plays a seat. The server does that too, but a phone's camera also opens a
 * scanned code in a new tab where there is no signal.
 */
export class SeatClaim {
  private readonly channel = new BroadcastChannel("wage.seat");
  private seat: string | null = null;

  constructor(onReplaced: () => void) {
    this.channel.onmessage = ({ data }) => data === this.seat && onReplaced();
  }

  claim(seat: string): void {
    if (seat !== this.seat) this.channel.postMessage(seat);
    this.seat = seat;
  }

  release(): void {
    this.seat = null;
  }
}
