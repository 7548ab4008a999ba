import { type Signal, signal } from "@preact/signals";

/** A value that outlives a reload: on the whole `device`, or in this `tab` alone. */
export class Stored<T> {
  /** Where the browser refuses storage (cookies blocked, disk full) the value lasts as long as the page. */
  private fallback: T | null = null;

  constructor(
    private readonly scope: "device" | "tab",
    private readonly name: string,
  ) {}

  read(): T | null {
    try {
      return JSON.parse(this.area.getItem(`wage.${this.name}`) ?? "null") ?? this.fallback;
    } catch {
      return this.fallback;
    }
  }

  write(value: T | null): void {
    try {
      if (value === null) this.area.removeItem(`wage.${this.name}`);
      else this.area.setItem(`wage.${this.name}`, JSON.stringify(value));
      this.fallback = null;
    } catch {
      this.fallback = value;
    }
  }

  private get area(): Storage {
    return this.scope === "device" ? localStorage : sessionStorage;
  }
}

/** Removes every value on this device whose name begins with one of `prefixes`. */
export function removeStored(...prefixes: string[]): void {
  try {
    for (const key of Object.keys(localStorage))
      if (prefixes.some((prefix) => key.startsWith(`wage.${prefix}`))) localStorage.removeItem(key);
  } catch {
    // Where the browser refuses storage, nothing was stored.
  }
}

/** Replaces `from` with `to` at the start of every name on this device that begins with it. */
export function renameStored(from: string, to: string): void {
  try {
    for (const key of Object.keys(localStorage).filter((one) => one.startsWith(`wage.${from}`))) {
      const value = localStorage.getItem(key) ?? "null";
      // Removing comes first, since a long value may not fit twice.
      localStorage.removeItem(key);
      try {
        localStorage.setItem(`wage.${to}${key.slice(`wage.${from}`.length)}`, value);
      } catch {
        localStorage.setItem(key, value);
      }
    }
  } catch {
    // Where the browser refuses storage, nothing was stored.
  }
}

/** A signal that is saved in localStorage. Until it is first set, its value is `defaultValue`. */
export function preference<T>(name: string, defaultValue: T): Signal<T> {
  const stored = new Stored<T>("device", name);
  const chosen = signal(stored.read() ?? defaultValue);
  chosen.subscribe((value) => stored.write(value === defaultValue ? null : value));
  return chosen;
}
