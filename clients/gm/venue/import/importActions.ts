/** What can be done with the things in a map file, and doing it. */

import { distanceMeters } from "../../../common/geo";
import type { Command, CommandReply, Imported } from "../../../common/messages";
import type { GmSetup, LatLng, Shape } from "../../../common/world";
import { frameOf } from "../geometry/boundingBox";

const LONGEST_NAME = 60;
/** From further off, it is another park and not a far corner of this one. */
export const ELSEWHERE_METERS = 1000;

/** An outline, which has a `shape`, or a point. */
export interface Find {
  name: string;
  position: LatLng;
  shape?: Shape;
  notes: string[];
  areaSquareMeters?: number;
}

export interface Use {
  key: string;
  label: string;
  carryOut(send: (command: Command) => Promise<CommandReply>): Promise<unknown>;
}

export const boxOf = (spots: LatLng[]) => frameOf(spots, { ...(spots[0] as LatLng), rotationDegrees: 0, scale: 1 });

export function findsIn({ outlines, points }: Imported): Find[] {
  return [
    ...outlines.map((outline) => ({ ...outline, position: boxOf(outline.shape.flat(2)).center })),
    ...points.map((point) => ({ ...point, notes: [] })),
  ];
}

export function usesOf({ name, position, shape: outline }: Find, { zones, points }: GmSetup["venue"]): Use[] {
  const single = (key: string, label: string, command: Command): Use => ({
    key,
    label,
    carryOut: (send) => send(command),
  });
  const landmark: Use = {
    key: "landmark",
    label: "A new landmark",
    async carryOut(send) {
      const short = [...name.trim()].slice(0, LONGEST_NAME).join("") || undefined;
      const { zoneId } = await send({ type: "add_zone", name: short, ...position });
      if (outline && zoneId) await send({ type: "set_zone", zoneId, outline });
    },
  };
  if (outline) {
    const redraw = zones.map(({ id, name }) =>
      single(`zone ${id}`, `Outline of ${name}`, { type: "set_zone", zoneId: id, outline }),
    );
    return [...redraw, landmark];
  }
  return [
    ...points.map(({ id, name }) =>
      single(`point ${id}`, `Move ${name} here`, { type: "place", pointId: id, ...position }),
    ),
    ...zones.map(({ id, name }) =>
      single(`zone ${id}`, `Move ${name} here`, { type: "place", zoneId: id, ...position }),
    ),
    ...zones
      .slice(1)
      .map(({ id, name }) => single(`copy ${id}`, `Copy ${name} here`, { type: "add_zone", copyOf: id, ...position })),
    landmark,
  ];
}

/** A file's only outline, if it lies near the map, is meant for the zone in hand, or else for the play area. */
export function likelyUses(finds: Find[], { venue, placement }: GmSetup, chosenId?: string): [Find, string][] {
  const [only, ...others] = finds.filter(({ shape }) => shape);
  const zone = venue.zones.find(({ id }) => id === chosenId) ?? venue.zones[0];
  const spot = zone?.placement ?? placement;
  if (!only || others.length > 0 || !zone || !spot) return [];
  return distanceMeters(spot, only.position) > ELSEWHERE_METERS ? [] : [[only, `zone ${zone.id}`]];
}

/** The keys of the uses that put the zones with a tag on the points in turn, and copies of the last on the rest. */
export function inOrder(finds: Find[], tag: string, { zones }: GmSetup["venue"]): [Find, string][] {
  const tagged = zones.filter(({ tags }) => tags.includes(tag));
  return finds
    .filter(({ shape }) => !shape)
    .map((find, index) => [find, index < tagged.length ? `zone ${tagged[index]?.id}` : `copy ${tagged.at(-1)?.id}`]);
}
