import { mdiMapMarker } from "@mdi/js";
import { useCallback, useMemo, useState } from "preact/hooks";
import { messageOf } from "../../../common/connection/http";
import { formatArea, formatDistance } from "../../../common/format";
import { distanceMeters, offsetBetween } from "../../../common/geo";
import type { Command, Imported } from "../../../common/messages";
import { Button } from "../../../common/ui/Button";
import { Icon } from "../../../common/ui/Icon";
import { Notice } from "../../../common/ui/Notice";
import type { Shape } from "../../../common/world";
import type { DeskProps } from "../../props";
import { sendCommand } from "../../session/api";
import { frameOf, placementAfter } from "../geometry/boundingBox";
import { subjectOf, surveyOf } from "../venueEditor";
import { boxOf, ELSEWHERE_METERS, type Find, findsIn, inOrder, likelyUses, usesOf } from "./importActions";

/** All that a file holds, with a choice of what to make of each. The map changes only when that is applied. */
export function Finds({ gm, view, imported, onDone }: DeskProps & { imported: Imported; onDone(): void }) {
  const { venue } = view.setup;
  const finds = useMemo(() => findsIn(imported), [imported]);
  const [keys, setKeys] = useState(() => new Map(likelyUses(finds, view.setup, surveyOf(gm).choice.peek()?.zoneId)));
  const [wishesToMove, setWishesToMove] = useState<boolean | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const choose = useCallback((entries: [Find, string][]) => setKeys((before) => new Map([...before, ...entries])), []);

  const chosen = finds.filter((find) => keys.get(find));
  const site = chosen.length ? boxOf(chosen.flatMap(({ shape, position }) => shape?.flat(2) ?? position)).center : null;
  const { placement, extent } = subjectOf(view.setup, {});
  const frame = placement && frameOf(extent, placement);
  const meters = frame && site ? distanceMeters(frame.center, site) : 0;
  const isOffTheMap = frame !== null && meters > Math.hypot(frame.width, frame.height) / 2;
  const isNewGround = meters > ELSEWHERE_METERS || [...keys.values()].includes(`zone ${venue.zones[0]?.id}`);
  const moves = isOffTheMap && (wishesToMove ?? isNewGround);

  const apply = async () => {
    if (!site) return;
    const send = (command: Command) => sendCommand(gm.code, gm.token, command);
    try {
      if (!placement) await send({ type: "place", ...site });
      else if (frame && moves) {
        await send({ type: "place", ...placementAfter(placement, { from: frame.center, to: site, turn: 0, grow: 1 }) });
      }
      for (const find of chosen) {
        await usesOf(find, venue)
          .find(({ key }) => key === keys.get(find))
          ?.carryOut(send);
        // If a later one is refused, another try must not make this one twice.
        choose([[find, ""]]);
      }
      onDone();
    } catch (refusal) {
      setFailure(messageOf(refusal));
    }
  };

  const tags = imported.points.length > 1 ? [...new Set(venue.zones.flatMap((zone) => zone.tags))] : [];
  // There may be hundreds, and a snapshot comes every second.
  const rows = useMemo(
    () =>
      finds.map((find, index) => (
        <li key={index}>
          <span class="find-picture">{find.shape ? <Sketch shape={find.shape} /> : <Icon path={mdiMapMarker} />}</span>
          <p>
            <strong>{find.name}</strong>{" "}
            {find.areaSquareMeters !== undefined && (
              <span class="hint">{[formatArea(find.areaSquareMeters), ...find.notes].join(" · ")}</span>
            )}
          </p>
          <select
            aria-label={`Use ${find.name} as`}
            value={keys.get(find) ?? ""}
            onChange={(event) => choose([[find, event.currentTarget.value]])}
          >
            <option value="">Leave out</option>
            {usesOf(find, venue).map(({ key, label }) => (
              <option key={key} value={key}>
                {label}
              </option>
            ))}
          </select>
        </li>
      )),
    [finds, keys, venue, choose],
  );
  return (
    <>
      {finds.length === 0 && <Notice tone="warning">Nothing in this file can be used.</Notice>}
      {tags.map((tag) => (
        <Button key={tag} onClick={() => choose(inOrder(finds, tag, venue))}>
          <span class="one-line">Use the points as {tag} zones</span>
        </Button>
      ))}
      {finds.length > 0 && (
        <ul class="finds" aria-label="Found">
          {rows}
        </ul>
      )}
      {imported.skipped.length > 0 && (
        <details class="finds-skipped" open={finds.length === 0 || imported.skipped.length < 4}>
          <summary>{imported.skipped.length} skipped</summary>
          <ul class="hint" aria-label="Skipped">
            {imported.skipped.map(({ name, reason }, index) => (
              <li key={index}>
                <strong>{name}:</strong> {reason}
              </li>
            ))}
          </ul>
        </details>
      )}
      {finds.length > 0 && (
        <div class="finds-foot stack">
          {isOffTheMap && (
            <label class="row">
              <input
                type="checkbox"
                checked={moves}
                onChange={(event) => setWishesToMove(event.currentTarget.checked)}
              />
              <span class="grow">Bring the whole map along. It is {formatDistance(meters)} away.</span>
            </label>
          )}
          {failure && <Notice tone="danger">{failure}</Notice>}
          <Button look="primary" disabled={!site} onClick={apply}>
            Put on the map
          </Button>
        </div>
      )}
    </>
  );
}

function Sketch({ shape }: { shape: Shape }) {
  const { center, width, height } = boxOf(shape.flat(2));
  const side = Math.max(width, height);
  const corners = shape.flat().map((ring) => ring.map((corner) => offsetBetween(center, corner)));
  const path = corners.map((ring) => `M${ring.map(({ east, north }) => `${east / side} ${-north / side}`).join("L")}Z`);
  return (
    <svg class="find-sketch" viewBox="-0.55 -0.55 1.1 1.1" aria-hidden="true">
      <path d={path.join("")} />
    </svg>
  );
}
