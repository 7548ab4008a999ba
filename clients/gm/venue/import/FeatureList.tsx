import { mdiMapMarker } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { errorMessage } from "../../../common/connection/http";
import { formatArea, formatDistance, formatNames } from "../../../common/format";
import { distanceMeters, offsetBetween } from "../../../common/geo";
import { tr, trc, trn } from "../../../common/i18n/translate";
import { Button } from "../../../common/ui/Button";
import { Icon } from "../../../common/ui/Icon";
import { Notice } from "../../../common/ui/Notice";
import type { Imported, Shape } from "../../../common/wire";
import type { ConsoleProps } from "../../props";
import { boundingBoxOf, placementAfter } from "../geometry/boundingBox";
import { type MapCommand, newStep } from "../undoSteps";
import { editTargetOf, venueEditorOf } from "../venueEditor";
import {
  assignTaggedZones,
  boxOf,
  CHECKPOINT,
  ELSEWHERE_METERS,
  type Feature,
  featuresIn,
  importActionsFor,
  leftOverZones,
  suggestedActions,
} from "./importActions";

/**
 * Lists the outlines and points in an imported file, with an action to choose for each. Nothing is sent until the host
 * confirms.
 */
export function FeatureList({ host, view, imported, onDone }: ConsoleProps & { imported: Imported; onDone(): void }) {
  const { venue } = view.setup;
  const features = useMemo(() => featuresIn(imported), [imported]);
  const [keys, setKeys] = useState(
    () => new Map(suggestedActions(features, view.setup, venueEditorOf(host).selection.peek()?.zoneId)),
  );
  const [moveMapChoice, setMoveMapChoice] = useState<boolean | null>(null);
  const [renames, setRenames] = useState(false);
  // The zones that the file's points replace. One that gets no point is offered for removal.
  const [replacedIds, setReplacedIds] = useState<string[]>([]);
  const [removes, setRemoves] = useState(true);
  // The whole import is one step to undo, even if a refusal makes it take a second try.
  const [step] = useState(newStep);
  const [failure, setFailure] = useState<string | null>(null);
  const choose = useCallback(
    (entries: [Feature, string][]) => setKeys((before) => new Map([...before, ...entries])),
    [],
  );

  const chosen = features.filter((feature) => keys.get(feature));
  const course = chosen.filter((feature) => keys.get(feature) === CHECKPOINT);
  const site = chosen.length ? boxOf(chosen.flatMap(({ shape, position }) => shape?.flat(2) ?? position)).center : null;
  const { placement, extent } = editTargetOf(view.setup, {});
  const bounds = placement && boundingBoxOf(extent, placement);
  const meters = bounds && site ? distanceMeters(bounds.center, site) : 0;
  const isOffTheMap = bounds !== null && meters > Math.hypot(bounds.width, bounds.height) / 2;
  const isDifferentSite = meters > ELSEWHERE_METERS || [...keys.values()].includes(`zone ${venue.zones[0]?.id}`);
  const moves = isOffTheMap && (moveMapChoice ?? isDifferentSite);
  const leftOver = leftOverZones(replacedIds, [...keys.values()], venue);
  const canRename = chosen.some((one) => !one.shape && !one.unnamed && /^(zone|copy) /.test(keys.get(one) ?? ""));

  const zonesWith = (tag: string) => venue.zones.filter(({ tags }) => tags.includes(tag));
  const namesOf = (tag: string) =>
    formatNames(
      zonesWith(tag).map(({ name }) => name),
      2,
    );
  const replaceTagged = (tag: string) => {
    choose(assignTaggedZones(features, tag, venue));
    setReplacedIds(zonesWith(tag).map(({ id }) => id));
    setRenames(true);
  };

  const apply = async () => {
    if (!site) return;
    const send = (command: MapCommand) => host.send({ ...command, step });
    try {
      if (!placement) await send({ type: "place", ...site });
      else if (bounds && moves) {
        await send({
          type: "place",
          ...placementAfter(placement, { from: bounds.center, to: site, turn: 0, grow: 1 }),
        });
      }
      for (const feature of chosen.filter((one) => !course.includes(one))) {
        await importActionsFor(feature, venue, renames)
          .find(({ key }) => key === keys.get(feature))
          ?.apply(send);
        // Clear each action once it is done, so that a retry after a later refusal does not repeat it.
        choose([[feature, ""]]);
        setReplacedIds((ids) => ids.filter((id) => keys.get(feature) !== `zone ${id}`));
      }
      const checkpoints = course.map((point, index) => ({
        name: point.unnamed ? tr("Checkpoint {number}", { number: index + 1 }) : point.name,
        ...point.position,
      }));
      if (course.length > 0) await send({ type: "set_course", checkpoints });
      for (const { id } of removes ? leftOver : []) await send({ type: "remove_zone", zoneId: id });
      onDone();
    } catch (refusal) {
      setFailure(errorMessage(refusal));
    }
  };

  const tags =
    imported.points.length > 1 ? [...new Set(venue.zones.flatMap((zone) => (zone.checkpoint ? [] : zone.tags)))] : [];
  // Memoised, since there may be hundreds of rows and a snapshot comes every second.
  const rows = useMemo(
    () =>
      features.map((feature, index) => (
        <li key={index}>
          <span class="feature-picture">
            {feature.shape ? <OutlineThumbnail shape={feature.shape} /> : <Icon path={mdiMapMarker} />}
          </span>
          <p>
            <strong>{feature.name}</strong>{" "}
            {feature.areaSquareMeters !== undefined && (
              <span class="hint">{[formatArea(feature.areaSquareMeters), ...feature.notes].join(" · ")}</span>
            )}
          </p>
          <select
            aria-label={tr("Use {feature} as", { feature: feature.name })}
            value={keys.get(feature) ?? ""}
            onChange={(event) => choose([[feature, event.currentTarget.value]])}
          >
            <option value="">{tr("Leave out")}</option>
            {importActionsFor(feature, venue).map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </select>
        </li>
      )),
    [features, keys, venue, choose],
  );
  return (
    <>
      {features.length === 0 && <Notice tone="warning">{tr("Nothing in this file can be used.")}</Notice>}
      {venue.takesCourse && imported.points.length > 1 && (
        <Button onClick={() => choose(features.filter(({ shape }) => !shape).map((point) => [point, CHECKPOINT]))}>
          {tr("Use the points as the course")}
        </Button>
      )}
      {tags.map((tag) => (
        <Button key={tag} onClick={() => replaceTagged(tag)}>
          <span class="one-line">{tr("Use the points for: {zones}", { zones: namesOf(tag) })}</span>
        </Button>
      ))}
      {features.length > 0 && (
        <ul class="features" aria-label={trc("in a file", "Found")}>
          {rows}
        </ul>
      )}
      {imported.skipped.length > 0 && (
        <details class="features-skipped" open={features.length === 0 || imported.skipped.length < 4}>
          <summary>{trn("{count} skipped", "{count} skipped", imported.skipped.length)}</summary>
          <ul class="hint" aria-label={trc("in a file", "Skipped")}>
            {imported.skipped.map(({ name, reason }, index) => (
              <li key={index}>
                <strong>{name}:</strong> {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
      {features.length > 0 && (
        <div class="features-foot stack">
          {canRename && (
            <Choice checked={renames} onChange={setRenames}>
              {tr("Name the zones after the points")}
            </Choice>
          )}
          {leftOver.length > 0 && (
            <Choice checked={removes} onChange={setRemoves}>
              {tr("Remove {zones}, which the file has no point for", {
                zones: formatNames(leftOver.map(({ name }) => name)),
              })}
            </Choice>
          )}
          {isOffTheMap && (
            <Choice checked={moves} onChange={setMoveMapChoice}>
              {tr("Bring the whole map along. It is {distance} away.", { distance: formatDistance(meters) })}
            </Choice>
          )}
          {course.length > 0 && <p>{tr("These replace the checkpoints that you have now, with their questions.")}</p>}
          {failure && <Notice tone="danger">{failure}</Notice>}
          <Button look="primary" disabled={!site} onClick={apply}>
            {tr("Put on the map")}
          </Button>
        </div>
      )}
    </>
  );
}

interface ChoiceProps {
  checked: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}

function Choice({ checked, onChange, children }: ChoiceProps) {
  return (
    <label class="row">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="grow">{children}</span>
    </label>
  );
}

function OutlineThumbnail({ shape }: { shape: Shape }) {
  const { center, width, height } = boxOf(shape.flat(2));
  const side = Math.max(width, height);
  const corners = shape.flat().map((ring) => ring.map((corner) => offsetBetween(center, corner)));
  const path = corners.map((ring) => `M${ring.map(({ east, north }) => `${east / side} ${-north / side}`).join("L")}Z`);
  return (
    <svg class="feature-sketch" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      <path d={path.join("")} />
    </svg>
  );
}
