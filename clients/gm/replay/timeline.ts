export const TICK_MS = 1000;

/** `[tick, value]` in rising order of tick, each holding until the next. */
export type Timeline<T> = [tick: number, value: T][];

/** Binary search: how many entries of `sorted` have a time at or before `moment`. */
export function countUpTo<T>(sorted: T[], moment: number, timeOf: (entry: T) => number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(sorted[middle] as T) <= moment) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A timeline's value at a tick, or undefined before its first entry. */
export function valueAt<T>(timeline: Timeline<T>, tick: number): T | undefined {
  return timeline[countUpTo(timeline, tick, ([from]) => from) - 1]?.[1];
}
