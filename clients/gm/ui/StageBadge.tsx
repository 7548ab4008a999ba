import type { Stage } from "../../common/game/view";
import { Badge } from "../../common/ui/Badge";

const LOOKS = {
  lobby: ["plain", "Lobby"],
  running: ["accent", "Playing"],
  paused: ["warning", "Paused"],
  ended: ["plain", "Ended"],
} as const;

export function StageBadge({ stage }: { stage: Stage }) {
  const [tone, word] = LOOKS[stage];
  return <Badge tone={tone}>{word}</Badge>;
}
