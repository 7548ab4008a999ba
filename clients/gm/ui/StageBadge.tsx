import type { Stage } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";

const LOOKS = {
  lobby: ["plain", () => tr("Lobby")],
  running: ["accent", () => tr("Playing")],
  paused: ["warning", () => tr("Paused")],
  ended: ["plain", () => tr("Ended")],
} as const;

export function StageBadge({ stage }: { stage: Stage }) {
  const [tone, word] = LOOKS[stage];
  return <Badge tone={tone}>{word()}</Badge>;
}
