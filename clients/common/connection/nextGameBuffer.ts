/**
 * Holds back a new game's setup until its first snapshot. Between the two messages, a screen would draw the last
 * game's teams, zones and items with the new game's setup, which has no names for them.
 */

interface Message {
  type: string;
  setup?: { gameNumber: number };
}

/** The messages that belong to one game. No other waits, so an SOS is never delayed. */
const OF_ONE_GAME = ["setup", "roster", "log"];

export class NextGameBuffer<Incoming extends Message> {
  private gameNumber?: number;
  private held: Incoming[] = [];

  /** Takes one message, and returns those to handle now, in order. */
  take(message: Incoming): Incoming[] {
    const { type, setup } = message;
    if (type === "welcome") {
      this.gameNumber = setup?.gameNumber;
      this.held = [];
    } else if (type === "world") {
      return [...this.held.splice(0), message];
    } else if (type === "setup" && setup?.gameNumber !== this.gameNumber) {
      this.gameNumber = setup?.gameNumber;
      this.held.push(message);
      return [];
    } else if (this.held.length > 0 && OF_ONE_GAME.includes(type)) {
      this.held.push(message);
      return [];
    }
    return [message];
  }
}
