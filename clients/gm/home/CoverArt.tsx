import { mdiDiceMultiple, mdiMapMarkerStar } from "@mdi/js";
import { mdiPath } from "../../common/icons/iconPaths";
import { Icon } from "../../common/ui/Icon";
import type { RulesetCard } from "../../common/wire";

const HILL = "M0-30C19-34 41-22 43-3S27 27 6 30-27 35-38 16-22-26 0-30Z";
const CONTOURS = [1, 1.55, 2.2, 2.95, 3.8, 4.75, 5.8];

/** Decoration: a game's emblem on the contours of a hill, which is a little different for each. */
export function CoverArt({ card: { id, placed, icon } }: { card: Pick<RulesetCard, "id" | "placed" | "icon"> }) {
  const seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const path = icon ? icon.type === "mdi" && mdiPath(icon.value) : placed ? mdiMapMarkerStar : mdiDiceMultiple;
  return (
    <div class="cover-art" style={{ backgroundColor: icon?.color ?? `hsl(${seed} 48% 33%)` }} aria-hidden="true">
      <svg class="cover-art-contours" viewBox="-200 -200 400 400" aria-hidden="true">
        {CONTOURS.map((scale, ring) => (
          <path key={scale} d={HILL} transform={`rotate(${seed + ring * 7}) scale(${scale})`} />
        ))}
      </svg>
      {path && <Icon path={path} />}
      {icon?.type === "glyph" && icon.value}
    </div>
  );
}
