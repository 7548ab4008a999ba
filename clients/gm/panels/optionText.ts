import { formatNumber } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import type { Option } from "../../common/wire";

/** The units of time are keywords of a ruleset, so they are translated here. Any other unit is the game's own text. */
const TIME_UNITS = new Map([
  ["seconds", () => trc("the unit of an option", "seconds")],
  ["minutes", () => trc("the unit of an option", "minutes")],
  ["hours", () => trc("the unit of an option", "hours")],
  ["days", () => trc("the unit of an option", "days")],
]);

export function unitText({ unit }: Option): string {
  return unit ? (TIME_UNITS.get(unit)?.() ?? unit) : "";
}

/** An amount in the unit that the option shows, such as minutes for milliseconds. */
export function inUnit(amount: number, { perUnit }: Option): number {
  return Number((amount / perUnit).toPrecision(perUnit === 1 ? 12 : 4));
}

/** Tells a host who has typed a wrong number what the option takes. */
export function allowedValuesText(option: Option): string {
  const { whole, min, max } = option;
  const withUnit = (limit: number) => `${formatNumber(inUnit(limit, option), 6)} ${unitText(option)}`.trim();
  if (min !== null && max !== null) {
    const range = { min: inUnit(min, option), max: withUnit(max) };
    return whole
      ? tr("Give a whole number, at least {min} and at most {max}.", range)
      : tr("Give at least {min} and at most {max}.", range);
  }
  if (min !== null) {
    const range = { min: withUnit(min) };
    return whole ? tr("Give a whole number, at least {min}.", range) : tr("Give at least {min}.", range);
  }
  if (max !== null) {
    const range = { max: withUnit(max) };
    return whole ? tr("Give a whole number, at most {max}.", range) : tr("Give at most {max}.", range);
  }
  return whole ? tr("Give a whole number.") : tr("Give a number.");
}
