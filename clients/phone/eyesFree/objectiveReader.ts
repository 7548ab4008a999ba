/** Decides when the objective is worth saying. Its text may count seconds, or flip between the two nearest targets. */

/** A text must stay this long before it is said. */
export const SETTLE_MS = 1500;
/** A text that was said lately, or that differs from such a one only in its numbers, waits this long. */
export const MIN_REPEAT_MS = 20_000;

const withoutNumbers = (text: string) => text.replace(/\d+/g, "0");

export class ObjectiveReader {
  private text = "";
  private textSince = -SETTLE_MS;
  private wordsSince = 0;
  /** When the text last changed after having stayed the same for a while. */
  private unsettledAt = 0;
  private said = "";
  /** When each wording was said, within the last `MIN_REPEAT_MS`. */
  private recent: { at: number; words: string }[] = [];

  /** Call it about once a second, also while something else is being said. */
  follow(now: number, text: string): void {
    if (withoutNumbers(text) !== withoutNumbers(this.text)) this.wordsSince = now;
    if (text !== this.text && now - this.textSince >= SETTLE_MS) this.unsettledAt = now;
    if (text !== this.text) this.textSince = now;
    this.text = text;
    if (!text) this.said = "";
  }

  /** Whether the objective has only just changed, so that directions had better wait for it. */
  isSettling(now: number): boolean {
    return now - this.unsettledAt < SETTLE_MS;
  }

  /** What to say now, if anything. */
  next(now: number): string | null {
    const words = withoutNumbers(this.text);
    const since = words === withoutNumbers(this.said) ? this.textSince : this.wordsSince;
    this.recent = this.recent.filter(({ at }) => now - at < MIN_REPEAT_MS);
    if (this.text === this.said || now - since < SETTLE_MS) return null;
    if (this.recent.some((line) => line.words === words)) return null;
    this.said = this.text;
    this.recent.push({ at: now, words });
    return this.text;
  }
}
