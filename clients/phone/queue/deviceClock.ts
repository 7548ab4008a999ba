/**
 * Tells how long ago something happened on this phone, though its owner can set its calendar.
 *
 * Each moment is stamped by two clocks. The calendar is believed between two contacts with the server if it kept pace
 * with the server's and never ran slow. Otherwise the sure clock is used, counted back from the later contact, which
 * gives the latest time at which the thing can have happened.
 */

import { Stored } from "../../common/device/storage";

export interface Stamp {
  /** `Date.now()`. */
  calendarMs: number;
  /** The sum of `performance.now()` over every page so far. It cannot be set, but misses sleep and closed pages. */
  sureMs: number;
}

/** A time between two contacts in which the calendar was changed. */
interface DoubtedSpan {
  fromSureMs: number;
  untilSureMs: number;
  untilServerMs: number;
  /** The server's time less the calendar's, before the span. */
  earlierOffsetMs: number;
  /** How much of the span the sure clock missed. */
  doubtMs: number;
}

interface State {
  latest: Stamp;
  /** The page that made the latest stamp, and its `performance.now()` then. */
  pageId: number;
  awakeMs: number;
  contact?: Stamp & { offsetMs: number };
  /** The calendar has fallen behind the sure clock since the contact. */
  ranSlow?: boolean;
  doubted: DoubtedSpan[];
}

/** How far the calendar may differ from the server's, for drift and network delay. */
const TOLERANCE_MS = 3000;
/** A smaller step of the calendar is the phone's own time service at work. */
const MIN_STEP_MS = 1000;
/** Keeps stamps in order where `performance.now()` is coarse. */
const MIN_ADVANCE_MS = 0.001;
/** Past this many, the oldest is dropped. */
const MAX_DOUBTED_SPANS = 50;

export class DeviceClock {
  private readonly stored = new Stored<State>("device", "clock");
  private readonly pageId = Math.random();

  stamp(agoMs = 0): Stamp {
    const { calendarMs, sureMs } = this.advance().latest;
    return { calendarMs: calendarMs - agoMs, sureMs: sureMs - agoMs };
  }

  /** Notes a contact with the server. `roundTripMs` bounds how old its time is, where that is known. */
  sync(serverMs: number, roundTripMs = 0): void {
    const { latest, contact, ranSlow, doubted, ...page } = this.advance();
    let offsetMs = serverMs - latest.calendarMs;
    if (contact) {
      const sureTotalMs = latest.sureMs - contact.sureMs;
      const missedMs = latest.calendarMs - contact.calendarMs - sureTotalMs;
      const aheadMs = contact.offsetMs - offsetMs;
      // If both of the phone's clocks agree, a server's time that seems behind was only held up on the network.
      const wasSetForward = aheadMs > TOLERANCE_MS + roundTripMs && missedMs > MIN_STEP_MS;
      if (ranSlow || wasSetForward || aheadMs < -TOLERANCE_MS) {
        doubted.push({
          fromSureMs: contact.sureMs,
          untilSureMs: latest.sureMs,
          untilServerMs: serverMs,
          earlierOffsetMs: contact.offsetMs,
          doubtMs: Math.max(0, Math.round(missedMs - aheadMs)),
        });
      } else if (aheadMs > MIN_STEP_MS) {
        offsetMs = contact.offsetMs;
      }
    }
    this.stored.write({
      ...page,
      latest,
      contact: { ...latest, offsetMs },
      doubted: doubted.slice(-MAX_DOUBTED_SPANS),
    });
  }

  /** Gives a function for the age of any stamp at this moment, and how much older than that it may be. */
  ages(): (stamp: Stamp) => { ageMs: number; doubtMs: number } {
    const { latest, contact = { ...latest, offsetMs: 0 }, doubted } = this.advance();
    const serverNowMs = contact.calendarMs + contact.offsetMs + latest.sureMs - contact.sureMs;
    const aged = (ageMs: number, doubtMs = 0) => ({ ageMs: Math.max(0, Math.round(ageMs)), doubtMs });
    return ({ calendarMs, sureMs }) => {
      if (sureMs > contact.sureMs) return aged(latest.sureMs - sureMs);
      const span = doubted.find(({ untilSureMs }) => sureMs <= untilSureMs);
      if (span && sureMs > span.fromSureMs)
        return aged(serverNowMs - span.untilServerMs + span.untilSureMs - sureMs, span.doubtMs);
      return aged(serverNowMs - calendarMs - (span?.earlierOffsetMs ?? contact.offsetMs));
    };
  }

  /** The state is read each time, since another tab may have advanced it. */
  private advance(): State {
    const [calendarMs, awakeMs, { pageId }] = [Date.now(), performance.now(), this];
    const was = this.stored.read() ?? { latest: { calendarMs, sureMs: 0 }, pageId, awakeMs, doubted: [] };
    const passedMs = Math.max(MIN_ADVANCE_MS, was.pageId === pageId ? awakeMs - was.awakeMs : 0);
    const state: State = { ...was, pageId, awakeMs, latest: { calendarMs, sureMs: was.latest.sureMs + passedMs } };
    if (calendarMs - was.latest.calendarMs < passedMs - MIN_STEP_MS) state.ranSlow = true;
    this.stored.write(state);
    return state;
  }
}

/** The time from one stamp to another, for display only: it believes the calendar unless that ran slow. */
export function msBetween(from: Stamp, to: Stamp): number {
  const [calendarMs, sureMs] = [to.calendarMs - from.calendarMs, to.sureMs - from.sureMs];
  return sureMs < 0 ? sureMs : Math.max(calendarMs, sureMs);
}
