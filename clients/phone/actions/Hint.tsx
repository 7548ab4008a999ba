import { mdiLightbulbOn } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Notice } from "../../common/ui/Notice";
import type { ZoneLook } from "../../common/wire";

/** The hint that the player's team has been given for a zone. */
export function Hint({ zone }: { zone?: ZoneLook }) {
  return zone?.hint ? <Notice icon={mdiLightbulbOn}>{tr("Hint: {hint}", { hint: zone.hint })}</Notice> : null;
}
