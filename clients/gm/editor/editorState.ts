/**
 * The editor's state: the ruleset's text, its stored draft, and the result of the server's check. It renders nothing.
 */

import { batch, signal } from "@preact/signals";
import { errorMessage } from "../../common/connection/http";
import type { Checked, Problem } from "../../common/wire";
import { checkRuleset, saveRuleset } from "../library/rulesets";
import { draftOf } from "./drafts";

const CHECK_DEBOUNCE_MS = 350;
const RETRY_MS = 3000;

/** The problems of one `source`, or the reason why it could not be checked. */
export interface CheckResult {
  source: string;
  problems: Problem[];
  failure?: string;
}

export class EditorState {
  readonly source;
  /** The text as it is saved in the library. */
  readonly saved;
  readonly checkResult = signal<CheckResult | null>(null);
  /** The game's setup, from the latest text that had no errors. */
  readonly preview = signal<Checked["preview"]>(null);
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    private readonly hostKey: string,
    readonly id: string,
    saved: string,
  ) {
    // CodeMirror normalises line endings, so do the same here or a CRLF file would count as changed.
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
    this.scheduleCheck(CHECK_DEBOUNCE_MS);
  }

  /** Has the server check the current text, and returns whether it can be played. */
  async check(): Promise<boolean> {
    clearTimeout(this.timer);
    const source = this.source.peek();
    const answer = await checkRuleset(this.hostKey, source).catch(errorMessage);
    if (source !== this.source.peek() || this.closed) return false;
    if (typeof answer === "string") {
      this.checkResult.value = { source, problems: [], failure: answer };
      this.scheduleCheck(RETRY_MS);
      return false;
    }
    batch(() => {
      this.checkResult.value = { source, problems: answer.problems };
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

  private scheduleCheck(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check(), ms);
  }
}
