import { Fragment } from "preact";
import { formatTime } from "../format";
import { tr } from "../i18n/translate";
import type { LatLng, SeenPlayer } from "../wire";
import { Pin } from "./Pin";
import { Line } from "./shapes";

interface Props {
  trail: NonNullable<SeenPlayer["trail"]>;
  /** Where the latest sighting is. */
  to: LatLng;
  color: string;
  elapsedMs: number;
}

/** A player's earlier sightings, each with its age. The line is dotted because their path is not known. */
export function SightingTrail({ trail, to, color, elapsedMs }: Props) {
  return (
    <>
      {trail.map(({ position, atMs }, index) => (
        <Fragment key={index}>
          <Line from={position} to={trail[index + 1]?.position ?? to} color={color} weight={3} dashArray="1 8" />
          <Pin position={position} level="thing">
            <span class="pin-sighting" style={{ color }} />
            <span class="pin-name">{tr("{time} ago", { time: formatTime(elapsedMs - atMs) })}</span>
          </Pin>
        </Fragment>
      ))}
    </>
  );
}
