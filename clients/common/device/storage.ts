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

/** A signal that this device remembers. Until it is first set it has its `usual` value. */
export function preference<T>(name: string, usual: T): Signal<T> {
  const stored = new Stored<T>("device", name);
  const chosen = signal(stored.read() ?? usual);
  chosen.subscribe((value) => stored.write(value === usual ? null : value));
  return chosen;
}
