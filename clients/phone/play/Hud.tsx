import { formatLongTime, formatValue } from "../../common/format";
import { type PhoneView, teamName } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { HudLine } from "../../common/wire";

/** The ruleset's HUD lines and, in a game scored by team, the best rival team's score. */
function linesOf(view: PhoneView): HudLine[] {
  const { scoring } = view.setup;
  const { you, scoreboard } = view.world;
  const rival = scoring.by === "team" && scoreboard.find(({ id }) => id !== you.teamId);
  if (!rival) return you.hud;
  const name = teamName(view, rival.id);
  if (you.hud.some((line) => line.label.includes(name))) return you.hud;
  const label = scoreboard.length > 2 ? tr("Top rival: {team}", { team: name }) : name;
  return [...you.hud, { label, value: rival.score, max: null, format: scoring.format }];
}

export function Hud({ view }: { view: PhoneView }) {
  return (
    <dl class="hud">
      {linesOf(view).map(({ label, value, max, format }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            {format === "time" && typeof value === "number" ? formatLongTime(value) : formatValue(value, format)}
            {max !== null && typeof value === "number" && (
              <>
                <small> / {formatValue(max, format)}</small>
                <span class="hud-bar" style={{ "--full": `${(100 * value) / (max || 1)}%` }} />
              </>
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}
