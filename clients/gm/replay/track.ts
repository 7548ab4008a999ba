import { moved, offsetBetween } from "../../common/geo";
import type { LatLng, TrackSegment } from "../../common/wire";
import { countUpTo } from "./timeline";

/** From millionths of a degree. */
export const inDegrees = ([lat, lng]: [number, number]): LatLng => ({ lat: lat / 1e6, lng: lng / 1e6 });

/** A position and the tick from which it holds. */
interface Sample {
  tick: number;
  position: LatLng;
}

/** Samples in rising order of tick, with no gap between them. Someone who stands still has two: the first tick and the last. */
type Segment = Sample[];

const tickOf = ({ tick }: Sample) => tick;
const firstTick = (segment: Segment) => segment[0]?.tick ?? 0;
const lastTick = (segment: Segment) => segment.at(-1)?.tick ?? 0;

/** One player's route. A fractional tick is interpolated between two positions. */
export class Track {
  private readonly segments: Segment[];

  constructor(segments: TrackSegment[]) {
    this.segments = segments.map(({ from, steps, durations }) => {
      const samples = [];
      for (let [index, tick, lat, lng] = [0, from, 0, 0]; index < steps.length; index += 2) {
        lat += steps[index] ?? 0;
        lng += steps[index + 1] ?? 0;
        const [position, ticks] = [inDegrees([lat, lng]), durations?.[index / 2] ?? 1];
        samples.push({ tick, position });
        if (ticks > 1) samples.push({ tick: tick + ticks - 1, position });
        tick += ticks;
      }
      return samples;
    });
  }

  get positions(): LatLng[] {
    return this.segments.flat().map(({ position }) => position);
  }

  /** Null while the game had no position for them. */
  at(tick: number): LatLng | null {
    const segment = this.segments[countUpTo(this.segments, tick, firstTick) - 1];
    return segment ? interpolate(segment, tick) : null;
  }

  /** A line for each stretch without a gap, through the position at every `stride`th tick and both ends. */
  between(start: number, end: number, stride = 1): LatLng[][] {
    return this.segments.flatMap((segment) => {
      const from = firstTick(segment);
      const [first, last] = [Math.max(start, from), Math.min(end, lastTick(segment))];
      if (first >= last) return [];
      const ticks = [first];
      // Counted from the segment's own start, so that the line keeps the same points as its window moves.
      for (let tick = from + (Math.floor((first - from) / stride) + 1) * stride; tick < last; tick += stride)
        ticks.push(tick);
      return [[...ticks, last].map((tick) => interpolate(segment, tick) as LatLng)];
    });
  }
}

function interpolate(segment: Segment, tick: number): LatLng | null {
  const index = countUpTo(segment, tick, tickOf) - 1;
  const [here, next] = [segment[index], segment[index + 1]];
  if (!here || tick >= lastTick(segment) + 1) return null;
  if (!next || tick === here.tick || next.position === here.position) return here.position;
  const [{ east, north }, share] = [offsetBetween(here.position, next.position), tick - here.tick];
  return moved(here.position, { east: east * share, north: north * share });
}
