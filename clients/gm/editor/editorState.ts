/**
 * The editor's state: the ruleset's text, its stored draft, and the result of the server's check. It renders nothing.
 */

import { batch, signal } from "@preact/signals";
import { errorMessage } from "../../common/connection/http";
import type { Checked, Problem } from "../../common/wire";
import { checkRuleset, type SavedSource, saveRuleset, UNKNOWN_REVISION, withName } from "../library/rulesets";
import { draftBaseOf, draftOf } from "./drafts";

const CHECK_DEBOUNCE_MS = 350;
const RETRY_MS = 3000;

/** The problems of one `source`, or the reason why it could not be checked. */
export interface CheckResult {
  source: string;
  problems: Problem[];
  failure?: string;
}

function storeDraft(id: string, source: string | null, baseRevision: string): void {
  draftOf(id).write(source);
  draftBaseOf(id).write(source === null ? null : baseRevision);
}

export class EditorState {
  readonly source;
  /** The text as it is saved in the library. */
  readonly saved;
  readonly checkResult = signal<CheckResult | null>(null);
  /** The game's setup, from the latest text that had no errors. */
  readonly preview = signal<Checked["preview"]>(null);
  /** The revisions of `saved`, and of the text that the draft began from. They differ if it was saved elsewhere. */
  private savedRevision: string;
  private baseRevision: string;
  private timer?: ReturnType<typeof setTimeout>;
  private closed = false;

  constructor(
    readonly hostKey: string,
    readonly id: string,
    saved: SavedSource,
  ) {
    // CodeMirror normalises line endings, so do the same here or a CRLF file would count as changed.
    this.saved = signal(saved.source.replace(/\r\n?/g, "\n"));
    this.source = signal(draftOf(id).read() ?? this.saved.peek());
    this.savedRevision = saved.revision;
    this.baseRevision = this.changed ? (draftBaseOf(id).read() ?? UNKNOWN_REVISION) : saved.revision;
    this.check();
  }

  get changed(): boolean {
    return this.source.value !== this.saved.value;
  }

  write(source: string): void {
    this.source.value = source;
    if (!this.changed) this.baseRevision = this.savedRevision;
    storeDraft(this.id, this.changed ? source : null, this.baseRevision);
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

  /** Without `replace`, the server refuses to overwrite another game, or a newer revision of this one. */
  async saveAs(id: string, replace: boolean, newName?: string): Promise<void> {
    const source = this.source.peek();
    const named = (text: string) => (newName ? withName(text, newName) : text);
    const ifRevision = id === this.id && !replace ? this.baseRevision : undefined;
    const revision = await saveRuleset(this.hostKey, id, { source: named(source), replace, ifRevision });
    if (id === this.id) {
      this.saved.value = source;
      this.savedRevision = this.baseRevision = revision;
    }
    const latest = this.source.peek();
    // The stored draft may be another tab's, which must stay.
    if (draftOf(this.id).read() === latest) storeDraft(this.id, null, revision);
    if (latest !== source) storeDraft(id, named(latest), revision);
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
