import { mdiPencilOutline, mdiToggleSwitch, mdiToggleSwitchOffOutline } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { Icon } from "../../common/ui/Icon";
import type { DeskProps } from "../props";
import { type Keeper, keeperName, stateOf } from "./stateOwners";
import { editorOf, keyInWords, valueInWords } from "./stateValues";

/** Disputes are about who is what and who has how many. Text is mostly the rules' own bookkeeping. */
const ORDER = ["boolean", "number", "choice", "text"];

/** All that one keeper keeps. Once the game has begun, a tap on a row corrects it. */
export function StateTable({ gm, view, keeper }: DeskProps & { keeper: Keeper }) {
  const rows = Object.entries(stateOf(view, keeper))
    .map(([key, value]) => ({ key, value, type: editorOf(view, keeper, key).type }))
    .sort((a, b) => ORDER.indexOf(a.type) - ORDER.indexOf(b.type));
  if (rows.length === 0) return null;
  return (
    <ul class="state-table" aria-label={`State of ${keeperName(view, keeper)}`}>
      {rows.map(({ key, value, type }) => (
        <li key={key}>
          <button
            type="button"
            data-on={value === true}
            data-type={type}
            disabled={stageOf(view) === "lobby"}
            onClick={() => gm.referee.raise({ about: "state", keeper, key })}
          >
            <span class="state-key">{keyInWords(key)}</span>{" "}
            <strong class="one-line">{valueInWords(view, key, type === "boolean" ? value === true : value)}</strong>
            <Icon path={type !== "boolean" ? mdiPencilOutline : value ? mdiToggleSwitch : mdiToggleSwitchOffOutline} />
          </button>
        </li>
      ))}
    </ul>
  );
}
