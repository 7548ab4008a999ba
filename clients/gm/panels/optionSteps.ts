import type { Option } from "../../common/world";

/**
 * Where one press of plus or minus takes a number: to the next multiple of its step, or else to its default or a
 * limit if that comes first. Those three need not be multiples, and must still be within reach.
 */
export function stepped(value: number, way: 1 | -1, option: Option): number {
  const step = option.step || option.perUnit;
  const multiple = way * (Math.floor((way * value) / step + 1e-9) + 1) * step;
  const stops = [multiple, Number(option.default), option.min, option.max].flatMap((stop) =>
    stop !== null && (stop - value) * way > 0 ? [stop] : [],
  );
  const next = way > 0 ? Math.min(...stops) : Math.max(...stops);
  return Math.min(Math.max(tidy(next), option.min ?? -Infinity), option.max ?? Infinity);
}

/** 0.7 minutes must come to 42 seconds, and not 41.99999999999999. */
export const tidy = (amount: number) => Number(amount.toPrecision(12)) + 0;
