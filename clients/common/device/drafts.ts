/** What a person has typed or drawn and not yet sent. It outlasts its component, a reload and a closed tab. */

import { signal } from "@preact/signals";
import { Stored } from "./storage";

/** A session can end while this device is away, so drafts that nobody has touched for this long are removed. */
const KEEP_MS = 14 * 24 * 3600 * 1000;
/** Past this many in one scope, the oldest are removed. */
const MAX_DRAFTS = 200;

type Values = Record<string, unknown>;
type Scopes = Record<string, { changedAt: number; values: Values }>;

/** A draft's value and its setter. Setting `null`, or the initial value, removes the draft. */
export type DraftField<T> = [value: T, set: (value: T | null) => void];

const stored = new Stored<Scopes>("device", "drafts");

/** Stores the scopes that are neither empty nor expired. */
function store(scopes: Scopes): void {
  const kept = Object.entries(scopes).filter(
    ([, { changedAt, values }]) => Date.now() - changedAt < KEEP_MS && Object.keys(values).length > 0,
  );
  stored.write(kept.length > 0 ? Object.fromEntries(kept) : null);
}

/** Removes the stored drafts of every scope whose name begins with one of `prefixes`. */
export function removeDrafts(...prefixes: string[]): void {
  const scopes = Object.entries(stored.read() ?? {});
  store(Object.fromEntries(scopes.filter(([scope]) => !prefixes.some((prefix) => scope.startsWith(prefix)))));
}

/** Replaces `from` with `to` at the start of every scope that begins with it, adding to any drafts already there. */
export function renameDrafts(from: string, to: string): void {
  const scopes = stored.read() ?? {};
  for (const [scope, { changedAt, values }] of Object.entries(scopes)) {
    if (!scope.startsWith(from)) continue;
    const renamed = to + scope.slice(from.length);
    scopes[renamed] = { changedAt, values: { ...scopes[renamed]?.values, ...values } };
    delete scopes[scope];
  }
  store(scopes);
}

/** The drafts of one scope, such as a console's session or a phone's seat. Reading one subscribes to its changes. */
export class Drafts {
  private readonly values;

  constructor(private readonly scope: string) {
    store(stored.read() ?? {});
    this.values = signal(stored.read()?.[scope]?.values ?? {});
  }

  read<T>(name: string): T | null {
    return (this.values.value[name] as T | undefined) ?? null;
  }

  write(name: string, value: unknown): void {
    this.update(({ [name]: _, ...others }) => (value === null ? others : { ...others, [name]: value }));
  }

  /** Like `useState`, for a form's field. */
  field<T>(name: string, initial: T): DraftField<T> {
    const set = (value: T | null) => this.write(name, JSON.stringify(value) === JSON.stringify(initial) ? null : value);
    return [this.read<T>(name) ?? initial, set];
  }

  /** Removes the drafts whose names begin with `prefix`, or else all of them. */
  clear(prefix = ""): void {
    this.update((values) => Object.fromEntries(Object.entries(values).filter(([name]) => !name.startsWith(prefix))));
  }

  /** Changes this page's drafts and the stored ones separately, since another tab may have stored its own. */
  private update(change: (values: Values) => Values): void {
    const limited = (values: Values) => Object.fromEntries(Object.entries(change(values)).slice(-MAX_DRAFTS));
    this.values.value = limited(this.values.peek());
    const scopes = stored.read() ?? {};
    store({ ...scopes, [this.scope]: { changedAt: Date.now(), values: limited(scopes[this.scope]?.values ?? {}) } });
  }
}
