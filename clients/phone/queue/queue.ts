/** One seat's entries, oldest first. They are held in memory and copied to IndexedDB, so that they survive a reload. */

import { computed, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { type Entry, MAX_WAITING, type Verdict } from "./entries";

const STORE = "entries";
/** A session can end while this phone is away, so another seat's entries are deleted once they are this old. */
const KEEP_MS = 14 * 24 * 3600 * 1000;
/** Some versions of Safari never answer a request to open a database. */
export const LOAD_TIMEOUT_MS = 3000;

type Row = Entry & { seat: string };

const byTime = (one: Entry, other: Entry) => one.stamp.sureMs - other.stamp.sureMs;

export class Queue {
  readonly entries = signal<readonly Entry[]>([]);
  readonly waiting = computed(() => this.entries.value.filter(({ verdict }) => !verdict));
  /** False once the browser has refused to store an entry, which then lasts only as long as the page. */
  readonly durable = signal(true);
  /** What was stored before this page opened is in `entries`, or cannot be read. */
  readonly loaded = signal(false);
  private seat: string | null = null;
  private database?: Promise<IDBPDatabase>;

  async open(seat: string): Promise<void> {
    if (seat === this.seat) return;
    this.close();
    this.seat = seat;
    const timer = setTimeout(() => {
      if (seat !== this.seat) return;
      this.durable.value = false;
      this.loaded.value = true;
    }, LOAD_TIMEOUT_MS);
    const rows: Row[] = (await this.use((database) => database.getAll(STORE))) ?? [];
    clearTimeout(timer);
    if (seat !== this.seat) return;
    const known = new Set(this.entries.peek().map(({ id }) => id));
    const own = rows.filter((row) => row.seat === seat && !known.has(row.id));
    this.entries.value = [...own, ...this.entries.peek()].sort(byTime);
    this.loaded.value = true;
    this.delete(rows.filter((row) => row.seat !== seat && Date.now() - row.stamp.calendarMs > KEEP_MS));
  }

  /** Lets go of the seat. Its entries stay stored. */
  close(): void {
    this.seat = null;
    this.loaded.value = false;
    this.entries.value = [];
  }

  /** Deletes the seat's entries, with any that another tab has stored. */
  clear(): void {
    const { seat } = this;
    this.close();
    this.use(async (database) => this.delete((await database.getAll(STORE)).filter((row: Row) => row.seat === seat)));
  }

  isFull(kind: Entry["kind"]): boolean {
    return this.waiting.value.filter((entry) => entry.kind === kind).length >= MAX_WAITING[kind];
  }

  /** Returns whether there was room. */
  add(entry: Entry): boolean {
    if (this.isFull(entry.kind)) return false;
    this.put(entry);
    return true;
  }

  setVerdict(id: string, verdict: Verdict): void {
    const entry = this.find(id);
    if (entry) this.put({ ...entry, verdict });
  }

  find(id: unknown): Entry | undefined {
    return this.entries.peek().find((entry) => entry.id === id);
  }

  remove(entries: Pick<Entry, "id">[]): void {
    if (entries.length === 0) return;
    const ids = new Set(entries.map(({ id }) => id));
    this.entries.value = this.entries.peek().filter(({ id }) => !ids.has(id));
    this.delete(entries);
  }

  private put(entry: Entry): void {
    const row = { ...entry, seat: this.seat };
    this.entries.value = [...this.entries.peek().filter(({ id }) => id !== entry.id), entry].sort(byTime);
    this.use((database) => database.put(STORE, row));
  }

  private delete(entries: Pick<Entry, "id">[]): void {
    this.use((database) => {
      const { store, done } = database.transaction(STORE, "readwrite");
      return Promise.all([done, ...entries.map(({ id }) => store.delete(id))]);
    });
  }

  /** Tries twice, since iOS closes the connection of a page that has been in the background. */
  private async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    for (let attempt = 0; attempt < 2; attempt++) {
      try {
        this.database ??= openDB("wage.queue", 1, {
          upgrade: (database) => database.createObjectStore(STORE, { keyPath: "id" }),
        });
        return await work(await this.database);
      } catch {
        this.database = undefined;
      }
    }
    this.durable.value = false;
    return undefined;
  }
}
