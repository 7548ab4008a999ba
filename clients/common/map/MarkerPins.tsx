import { tr } from "../i18n/translate";
import { ItemIcon } from "../icons/ItemIcon";
import type { MapMarker, Setup } from "../wire";
import { Pin } from "./Pin";

/** The markers that rules have placed. For the host, one that only a team sees has that team's name. */
export function MarkerPins({ markers = [], teams = [] }: { markers?: MapMarker[]; teams?: Setup["teams"] }) {
  return (
    <>
      {markers.map(({ position, label, icon, teamId }, index) => {
        const text = [teams.find(({ id }) => id === teamId)?.name, label].filter(Boolean).join(": ");
        return (
          // A marker has no id, since a ruleset's own could tell a secret.
          <Pin key={`${index} ${position.lat} ${position.lng}`} position={position} level="thing">
            <span class="pin-marker" style={{ borderColor: icon.color ?? undefined }}>
              <ItemIcon type={{ label: label || tr("Marker"), icon }} labelled={!text} />
            </span>
            {text && <span class="pin-name">{text}</span>}
          </Pin>
        );
      })}
    </>
  );
}
