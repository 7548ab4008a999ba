import { mdiLightbulbOn } from "@mdi/js";
import { Notice } from "../../common/ui/Notice";
import type { ZoneLook } from "../../common/wire";

/** The hint that the player's team has been given for a zone. */
export function Hint({ zone }: { zone?: ZoneLook }) {
  return zone?.hint ? <Notice icon={mdiLightbulbOn}>Hint: {zone.hint}</Notice> : null;
}
