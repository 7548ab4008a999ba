/** The ruleset that is being written: its text, what the server makes of it, and its draft. It draws nothing. */

import { batch, signal } from "@preact/signals";
import { messageOf } from "../../common/connection/http";
import type { Checked, Problem } from "../../common/messages";
import { checkRuleset, saveRuleset } from "../library/rulesets";
import { draftOf } from "./drafts";

const PAUSE_IN_TYPING_MS = 350;
const RETRY_MS = 3000;

/** The problems of one `source`, or the reason why it could not be checked. */
export interface Verdict {
  source: string;
  problems: Problem[];
  failure?: string;
}

export class Manuscript {
  readonly source;
  /** As the library has it. */
  readonly saved;
  readonly verdict = signal<Verdict | null>(null);
  /** The last text that had no errors, as a game. */
  readonly preview = signal<Checked["preview"]>(null);
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly hostKey: string,
    readonly id: string,
    saved: string,
  ) {
    // The editor knows one kind of line ending, and a file that only differs in that has not been changed.
    this.saved = signal(saved.replace(/\r\n?/g, "\n"));
    this.source = signal(draftOf(id).read() ?? this.saved.peek());
    this.check();
  }

  get changed(): boolean {
    return this.source.value !== this.saved.value;
  }

  write(source: string): void {
    this.source.value = source;
    draftOf(this.id).write(this.changed ? source : null);
    this.checkIn(PAUSE_IN_TYPING_MS);
  }

  /** Says whether the text as it is now can be played. */
  async check(): Promise<boolean> {
    clearTimeout(this.timer);
    const source = this.source.peek();
    const answer = await checkRuleset(this.hostKey, source).catch(messageOf);
    if (source !== this.source.peek() || this.closed) return false;
    if (typeof answer === "string") {
      this.verdict.value = { source, problems: [], failure: answer };
      this.checkIn(RETRY_MS);
      return false;
    }
    batch(() => {
      this.verdict.value = { source, problems: answer.problems };
      if (answer.preview) this.preview.value = answer.preview;
    });
    return answer.preview !== null;
  }

  async saveAs(id: string, replace: boolean): Promise<void> {
    const source = this.source.peek();
    await saveRuleset(this.hostKey, id, source, replace);
    if (id === this.id) this.saved.value = source;
    else draftOf(this.id).write(null);
    draftOf(id).write(this.source.peek() === source ? null : this.source.peek());
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  private checkIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), ms);
  }
}
