import type { Option } from "../../common/wire";

/**
 * The value after one press of plus or minus: the next multiple of the step, or the default or a limit if that comes
 * first. The default and limits need not be multiples of the step, and must still be reachable.
 */
export function stepped(value: number, direction: 1 | -1, option: Option): number {
  const step = option.step || option.perUnit;
  const multiple = direction * (Math.floor((direction * value) / step + 1e-9) + 1) * step;
  const stops = [multiple, Number(option.default), option.min, option.max].flatMap((stop) =>
    stop !== null && (stop - value) * direction > 0 ? [stop] : [],
  );
  const next = direction > 0 ? Math.min(...stops) : Math.max(...stops);
  return Math.min(Math.max(roundOff(next), option.min ?? -Infinity), option.max ?? Infinity);
}

/** Removes floating-point error: 0.7 minutes must come to 42 seconds, and not 41.99999999999999. */
export const roundOff = (amount: number) => Number(amount.toPrecision(12)) + 0;
