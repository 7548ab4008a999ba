/** The actions that can be applied to the features of an imported map file, and the commands that they send. */

import { distanceMeters } from "../../../common/geo";
import { tr } from "../../../common/i18n/translate";
import type { CommandReply, GmSetup, Imported, LatLng, Shape } from "../../../common/wire";
import { boundingBoxOf } from "../geometry/boundingBox";
import type { MapCommand } from "../undoSteps";

/** A feature further away than this is in another park, and not in a far corner of this one. */
export const ELSEWHERE_METERS = 1000;

export const CHECKPOINT = "checkpoint";

/** An outline, which has a `shape`, or a point. */
export interface Feature {
  name: string;
  /** Its name only numbers it. */
  unnamed?: boolean;
  position: LatLng;
  shape?: Shape;
  notes: string[];
  areaSquareMeters?: number;
}

/** One thing that can be done with a feature, such as making it a zone's outline. */
export interface ImportAction {
  key: string;
  label: string;
  apply(send: (command: MapCommand) => Promise<CommandReply>): Promise<unknown>;
}

export const boxOf = (positions: LatLng[]) =>
  boundingBoxOf(positions, { ...(positions[0] as LatLng), rotationDegrees: 0, scale: 1 });

export function featuresIn({ outlines, points }: Imported): Feature[] {
  return [
    ...outlines.map((outline) => ({ ...outline, position: boxOf(outline.shape.flat(2)).center })),
    ...points.map((point) => ({ ...point, notes: [] })),
  ];
}

/** What can be done with a feature. With `renames`, a zone that is moved or copied to a point takes its name. */
export function importActionsFor(
  feature: Feature,
  { zones, points, takesCourse }: GmSetup["venue"],
  renames = false,
): ImportAction[] {
  const { name, position, shape: outline } = feature;
  const newName = renames && !feature.unnamed ? name : undefined;
  const single = (key: string, label: string, command: MapCommand): ImportAction => ({
    key,
    label,
    apply: (send) => send(command),
  });
  const landmark: ImportAction = {
    key: "landmark",
    label: tr("A new landmark"),
    async apply(send) {
      const { zoneId } = await send({ type: "add_zone", name, ...position });
      if (outline && zoneId) await send({ type: "set_zone", zoneId, outline });
    },
  };
  if (outline) {
    const redraw = zones.map(({ id, name }) =>
      single(`zone ${id}`, tr("Outline of {zone}", { zone: name }), { type: "set_zone", zoneId: id, outline }),
    );
    return [...redraw, landmark];
  }
  // The checkpoints are sent together, as one course.
  const checkpoint: ImportAction = {
    key: CHECKPOINT,
    label: tr("A checkpoint of a new course"),
    apply: async () => {},
  };
  const others = zones.filter((zone) => !zone.checkpoint);
  return [
    ...(takesCourse ? [checkpoint] : []),
    ...points.map(({ id, name }) =>
      single(`point ${id}`, tr("Move {name} here", { name }), { type: "place", pointId: id, ...position }),
    ),
    ...others.map(
      ({ id, name }): ImportAction => ({
        key: `zone ${id}`,
        label: tr("Move {name} here", { name }),
        async apply(send) {
          await send({ type: "place", zoneId: id, ...position });
          if (newName) await send({ type: "set_zone", zoneId: id, name: newName });
        },
      }),
    ),
    ...others.slice(1).map(({ id, name }) =>
      single(`copy ${id}`, tr("Copy {zone} here", { zone: name }), {
        type: "add_zone",
        copyOf: id,
        name: newName,
        ...position,
      }),
    ),
    landmark,
  ];
}

/** If a file has one outline and it is near the map, suggests it for the selected zone, or else for the play area. */
export function suggestedActions(
  features: Feature[],
  { venue, placement }: GmSetup,
  chosenId?: string,
): [Feature, string][] {
  const [only, ...others] = features.filter(({ shape }) => shape);
  const zone = venue.zones.find(({ id }) => id === chosenId) ?? venue.zones[0];
  const spot = zone?.placement ?? placement;
  if (!only || others.length > 0 || !zone || !spot) return [];
  return distanceMeters(spot, only.position) > ELSEWHERE_METERS ? [] : [[only, `zone ${zone.id}`]];
}

/**
 * Action keys that move the zones with `tag` onto the file's points in order, and copy the last zone onto any further
 * points.
 */
export function assignTaggedZones(features: Feature[], tag: string, { zones }: GmSetup["venue"]): [Feature, string][] {
  const tagged = zones.filter(({ tags }) => tags.includes(tag));
  return features
    .filter(({ shape }) => !shape)
    .map((feature, index) => [
      feature,
      index < tagged.length ? `zone ${tagged[index]?.id}` : `copy ${tagged.at(-1)?.id}`,
    ]);
}

/** The zones among `ids` that no action moves, and that can be removed without taking another zone along. */
export function leftOverZones(ids: string[], keys: string[], { zones }: GmSetup["venue"]): GmSetup["venue"]["zones"] {
  const parents = new Set(zones.map(({ parentId }) => parentId));
  return zones.filter(
    ({ id, removable }) => ids.includes(id) && removable && !parents.has(id) && !keys.includes(`zone ${id}`),
  );
}
