import { moved, offsetBetween } from "../../common/geo";
import type { LatLng, TrackSegment } from "../../common/wire";
import { countUpTo } from "./timeline";

/** From millionths of a degree. */
export const inDegrees = ([lat, lng]: [number, number]): LatLng => ({ lat: lat / 1e6, lng: lng / 1e6 });

/** A position for each tick from `from`. */
interface Segment {
  from: number;
  positions: LatLng[];
}

/** One player's route. A fractional tick is interpolated between two positions. */
export class Track {
  private readonly segments: Segment[];

  constructor(segments: TrackSegment[]) {
    this.segments = segments.map(({ from, steps }) => {
      const positions = [];
      for (let [index, lat, lng] = [0, 0, 0]; index < steps.length; index += 2) {
        lat += steps[index] ?? 0;
        lng += steps[index + 1] ?? 0;
        positions.push(inDegrees([lat, lng]));
      }
      return { from, positions };
    });
  }

  get positions(): LatLng[] {
    return this.segments.flatMap(({ positions }) => positions);
  }

  /** Null while the game had no position for them. */
  at(tick: number): LatLng | null {
    const segment = this.segments[countUpTo(this.segments, tick, ({ from }) => from) - 1];
    return segment ? interpolate(segment, tick - segment.from) : null;
  }

  /** A line for each stretch without a gap, through every `stride`th position and both ends. */
  between(start: number, end: number, stride = 1): LatLng[][] {
    return this.segments.flatMap((segment) => {
      const [first, last] = [
        Math.max(start - segment.from, 0),
        Math.min(end - segment.from, segment.positions.length - 1),
      ];
      if (first >= last) return [];
      const steps = [first];
      // Counted from the segment's own start, so that the line keeps the same points as its window moves.
      for (let step = (Math.floor(first / stride) + 1) * stride; step < last; step += stride) steps.push(step);
      return [[...steps, last].map((step) => interpolate(segment, step) as LatLng)];
    });
  }
}

function interpolate({ positions }: Segment, step: number): LatLng | null {
  const [here, next, share] = [positions[Math.floor(step)], positions[Math.floor(step) + 1], step % 1];
  if (!here || !next || share === 0) return here ?? null;
  const { east, north } = offsetBetween(here, next);
  return moved(here, { east: east * share, north: north * share });
}
