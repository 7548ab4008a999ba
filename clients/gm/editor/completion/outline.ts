/**
 * The mappings, lists and scalars of YAML that may be half typed.
 *
 * A YAML parser loses the rest of a document after an unclosed bracket or a key without its colon. Here indentation
 * always wins, so the damage ends with the line that is being typed.
 */

export interface Scalar {
  type: "scalar";
  /** Where `text` begins, after any opening quote. */
  from: number;
  /** As typed, without its quotes. */
  text: string;
  quote: string;
  /** Whether a colon after it would make it the first key of a mapping. */
  mayBeKey: boolean;
}

export interface Entry {
  key: Scalar;
  hasColon: boolean;
  value: Node | null;
}

export interface Mapping {
  type: "mapping";
  from: number;
  entries: Entry[];
}

export interface List {
  type: "list";
  from: number;
  items: Node[];
}

export type Node = Scalar | Mapping | List;

const MAX_DEPTH = 100;
/** Spaces, comments, anchors, tags and the marks between documents. */
const GAP = /(?:\s+|#.*|[&!][^\s,[\]{}]+|^---$)*/my;
const DASH = /-(?:\s|$)/y;
const COLON = /[ \t]*:/y;
const BLOCK_SCALAR = /[|>][-+\d]*(?=\s|$).*/y;
const PLAIN = /(?:[^\s:]|:(?=\S)|[ \t]+(?=[^\s#:]))*/y;
const PLAIN_IN_FLOW = /(?:[^\s:,[\]{}]|:(?=[^\s,[\]{}])|[ \t]+(?=[^\s#:,[\]{}]))*/y;
const KEY = /(?:"[^"\n]*"|'[^'\n]*'|[^\s"'[{][^\n:#]*):(?:\s|$)/y;
const QUOTED: Record<string, RegExp> = { '"': /(?:[^"\\\n]|\\.?)*/y, "'": /(?:[^'\n]|'')*/y };
const NEXT_LINE = /\s*\n[ \t]*(?=\S)/y;
const REST_OF_LINE = /[^\n]*/y;

export const outline = (text: string): Node | null => new Reader(text).document();

export function valueAt(node: Node | null, key: string): Node | null {
  return (node?.type === "mapping" && node.entries.find((entry) => entry.key.text === key)?.value) || null;
}

export function textAt(node: Node | null, key: string): string | undefined {
  const value = valueAt(node, key);
  return value?.type === "scalar" ? value.text : undefined;
}

/** Each `indent` is the column of the enclosing key or dash. A line that starts no further right ends a value. */
class Reader {
  private at = 0;
  private lineStart = 0;
  private depth = 0;

  constructor(private readonly text: string) {}

  document(): Node | null {
    return this.skipGap() ? this.block(-1) : null;
  }

  private get column(): number {
    return this.at - this.lineStart;
  }

  private sees(pattern: RegExp, at = this.at): string | undefined {
    pattern.lastIndex = at;
    return pattern.exec(this.text)?.[0];
  }

  private take(pattern: RegExp): string {
    const taken = this.sees(pattern) ?? "";
    const newline = taken.lastIndexOf("\n");
    if (newline >= 0) this.lineStart = this.at + newline + 1;
    this.at += taken.length;
    return taken;
  }

  /** Returns whether anything follows. */
  private skipGap(): boolean {
    this.take(GAP);
    return this.at < this.text.length;
  }

  /** The next line that is not blank, if nothing else is on this one. */
  private nextLine(from = this.at): { at: number; column: number } | null {
    const gap = this.sees(NEXT_LINE, from);
    return gap ? { at: from + gap.length, column: gap.length - gap.lastIndexOf("\n") - 1 } : null;
  }

  private nested(read: () => Node): Node {
    this.depth++;
    const node = this.depth > MAX_DEPTH ? this.scalar(() => this.take(REST_OF_LINE)) : read();
    this.depth--;
    return node;
  }

  /** A value that begins a line or follows a dash. */
  private block(indent: number): Node {
    return this.nested(() => {
      if (this.sees(DASH)) return this.list();
      if (this.sees(KEY) || this.isAboveKey()) return this.mapping(indent);
      const node = this.inline(indent);
      if (node.type === "scalar") node.mayBeKey = !node.quote;
      return node;
    });
  }

  private isAboveKey(): boolean {
    if ("[{".includes(this.text.charAt(this.at))) return false;
    const next = this.nextLine(this.at + (this.sees(REST_OF_LINE) ?? "").length);
    return next?.column === this.column && Boolean(this.sees(KEY, next.at));
  }

  private list(): List {
    const items: Node[] = [];
    const [from, column] = [this.at, this.column];
    while (this.skipGap() && this.column >= column) {
      if (this.column > column) this.take(REST_OF_LINE);
      else if (!this.sees(DASH)) break;
      else {
        this.at++;
        if (this.skipGap() && this.column > column) items.push(this.block(column));
      }
    }
    return { type: "list", from, items };
  }

  private mapping(indent: number): Mapping {
    const entries: Entry[] = [];
    const from = this.at;
    let lastLine = -1;
    while (this.skipGap() && this.column > indent) {
      if (this.lineStart === lastLine || this.sees(DASH)) {
        this.take(REST_OF_LINE);
        continue;
      }
      const column = this.column;
      lastLine = this.lineStart;
      const key = this.word(PLAIN, Number.POSITIVE_INFINITY);
      const hasColon = Boolean(this.take(COLON));
      entries.push({ key, hasColon, value: this.blockValue(column) });
    }
    return { type: "mapping", from, entries };
  }

  private blockValue(indent: number): Node | null {
    const keyLine = this.lineStart;
    if (!this.skipGap()) return null;
    if (this.lineStart === keyLine) return this.inline(indent);
    return this.column > indent || (this.column === indent && this.sees(DASH)) ? this.block(indent) : null;
  }

  /** A flow collection or a scalar, with the lines that continue it. */
  private inline(indent: number): Node {
    if ("[{".includes(this.text.charAt(this.at))) return this.flow(indent);
    if (this.text.charAt(this.at) in QUOTED) return this.word(PLAIN, indent);
    const isBlockScalar = Boolean(this.take(BLOCK_SCALAR));
    return this.scalar(() => {
      this.take(PLAIN);
      for (let next = this.nextLine(); next && next.column > indent; next = this.nextLine()) {
        if (!isBlockScalar && (this.sees(KEY, next.at) || this.text[next.at] === "#")) break;
        this.take(NEXT_LINE);
        this.take(REST_OF_LINE);
      }
    });
  }

  private flow(indent: number): Node {
    const from = this.at;
    const isMapping = this.text[this.at++] === "{";
    const entries: Entry[] = [];
    const items: Node[] = [];
    const goesOn = () => this.skipGap() && (this.column > indent || "]}".includes(this.text.charAt(this.at)));
    const value = () =>
      "[{".includes(this.text.charAt(this.at))
        ? this.nested(() => this.flow(indent))
        : this.word(PLAIN_IN_FLOW, indent);
    while (goesOn()) {
      const start = this.at;
      const char = this.text.charAt(start);
      if (char === (isMapping ? "}" : "]")) this.at++;
      if ("]}".includes(char) || (this.sees(DASH) && this.text[start - 1] !== ",")) break;
      const first = ",:".includes(char) ? null : value();
      if (first?.type === "scalar" && isMapping) {
        const hasColon = Boolean(this.take(COLON));
        const hasValue = hasColon && goesOn() && !",]}".includes(this.text.charAt(this.at));
        entries.push({ key: first, hasColon, value: hasValue ? value() : null });
      } else if (first) items.push(first);
      if (this.at === start) this.at++;
    }
    return isMapping ? { type: "mapping", from, entries } : { type: "list", from, items };
  }

  /** A quoted scalar, or a plain one of one line. */
  private word(plain: RegExp, indent: number): Scalar {
    const quote = this.text.charAt(this.at);
    const inside = QUOTED[quote];
    if (!inside) return this.scalar(() => this.take(plain));
    this.at++;
    const scalar = this.scalar(() => {
      this.take(inside);
      while (this.text[this.at] !== quote && (this.nextLine()?.column ?? -1) > indent) {
        this.take(NEXT_LINE);
        this.take(inside);
      }
    });
    if (this.text[this.at] === quote) this.at++;
    return { ...scalar, quote };
  }

  private scalar(skip: () => void): Scalar {
    const from = this.at;
    skip();
    return { type: "scalar", from, text: this.text.slice(from, this.at), quote: "", mayBeKey: false };
  }
}
