import { mdiPencilOutline, mdiToggleSwitch, mdiToggleSwitchOffOutline } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { ConsoleProps } from "../props";
import { ownerName, type StateOwner, stateOf } from "./stateOwners";
import { editorOf, formatStateKey, formatStateValue } from "./stateValues";

/** Flags and numbers come first, since disputes are about them. Text is mostly the rules' own bookkeeping. */
const ORDER = ["boolean", "number", "choice", "text"];

/** The state of one player, team or zone, or of the game. Once the game has begun, tapping a row corrects it. */
export function StateTable({ host, view, owner }: ConsoleProps & { owner: StateOwner }) {
  const rows = Object.entries(stateOf(view, owner))
    .map(([key, value]) => ({ key, value, type: editorOf(view, owner, key).type }))
    .sort((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  if (rows.length === 0) return null;
  return (
    <ul class="state-table" aria-label={tr("State of {name}", { name: ownerName(view, owner) })}>
      {rows.map(({ key, value, type }) => (
        <li key={key}>
          <button
            type="button"
            data-on={value === true}
            data-type={type}
            disabled={stageOf(view) === "lobby"}
            onClick={() => host.pendingCorrection.open({ about: "state", owner, key })}
          >
            <span class="state-key">{formatStateKey(view, key)}</span>{" "}
            <strong class="one-line">{formatStateValue(view, key, type === "boolean" ? value === true : value)}</strong>
            <Icon path={type !== "boolean" ? mdiPencilOutline : value ? mdiToggleSwitch : mdiToggleSwitchOffOutline} />
          </button>
        </li>
      ))}
    </ul>
  );
}
