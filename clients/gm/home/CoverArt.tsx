import {
  mdiBee,
  mdiBiohazard,
  mdiBomb,
  mdiBrain,
  mdiCompass,
  mdiCrown,
  mdiDiceMultiple,
  mdiFlagVariant,
  mdiHatFedora,
  mdiHexagonMultiple,
  mdiIncognito,
  mdiMapMarkerQuestion,
  mdiMapMarkerStar,
  mdiMapSearch,
  mdiRadar,
  mdiRobotAngry,
  mdiRunFast,
  mdiSnowflake,
  mdiTargetVariant,
  mdiTreasureChest,
} from "@mdi/js";
import { Icon } from "../../common/ui/Icon";
import type { RulesetCard } from "../../common/wire";

const COVER_ICONS = new Map<string, [icon: string, color: string]>([
  ["assassin", [mdiIncognito, "#3b4258"]],
  ["bomb_tag", [mdiBomb, "#c2410c"]],
  ["bots_vs_humans", [mdiRobotAngry, "#4338ca"]],
  ["capture_the_flag", [mdiFlagVariant, "#be2233"]],
  ["domination", [mdiTargetVariant, "#4b5d2a"]],
  ["freeze_tag", [mdiSnowflake, "#0b78a8"]],
  ["honey_raid", [mdiBee, "#8a5a00"]],
  ["humans_vs_zombies", [mdiBrain, "#3f6212"]],
  ["king_of_the_hill", [mdiCrown, "#a96a06"]],
  ["manhunt", [mdiRadar, "#0f6b62"]],
  ["mister_x", [mdiHatFedora, "#4c2a85"]],
  ["orienteering", [mdiCompass, "#a21caf"]],
  ["pirates_booty", [mdiTreasureChest, "#1d4f91"]],
  ["quiz_trail", [mdiMapMarkerQuestion, "#9a5b00"]],
  ["scavenger_hunt", [mdiMapSearch, "#17703c"]],
  ["tag", [mdiRunFast, "#c0266d"]],
  ["turf", [mdiHexagonMultiple, "#7133c4"]],
  ["zombie", [mdiBiohazard, "#4d7c0f"]],
]);
const HILL = "M0-30C19-34 41-22 43-3S27 27 6 30-27 35-38 16-22-26 0-30Z";
const CONTOURS = [1, 1.55, 2.2, 2.95, 3.8, 4.75, 5.8];

/** Decoration: a game's emblem on the contours of a hill, which is a little different for each. */
export function CoverArt({ card: { id, placed } }: { card: Pick<RulesetCard, "id" | "placed"> }) {
  const seed = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const [icon, color] = COVER_ICONS.get(id) ?? [placed ? mdiMapMarkerStar : mdiDiceMultiple, `hsl(${seed} 48% 33%)`];
  return (
    <div class="cover-art" style={{ background: color }}>
      <svg class="cover-art-contours" viewBox="-200 -200 400 400" aria-hidden="true">
        {CONTOURS.map((scale, ring) => (
          <path key={scale} d={HILL} transform={`rotate(${seed + ring * 7}) scale(${scale})`} />
        ))}
      </svg>
      <Icon path={icon} />
    </div>
  );
}
