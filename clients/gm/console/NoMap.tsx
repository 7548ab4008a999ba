import { Clock } from "../../common/game/Clock";
import { EndTime } from "../../common/game/EndTime";
import { needsMap } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import type { ConsoleProps } from "../props";

/** A game with no positions still needs the map for a venue, a recall, or an SOS that came with a location. */
export function showsMap({ host, view }: ConsoleProps): boolean {
  const { venue } = view.setup;
  const isInUse = Boolean(view.world.recall || host.ui.tool.value || host.ui.flyTo.value);
  return needsMap(view) || venue.zones.length + venue.points.length > 0 || Boolean(venue.takesCourse) || isInUse;
}

/** Takes the map's place on a laptop: the clock, and how many are on each team. */
export function NoMap({ view }: ConsoleProps) {
  return (
    <section class="no-map stack" aria-label={tr("Overview")}>
      <Clock view={view} />
      <EndTime view={view} />
      <dl>
        {view.setup.teams.map(({ id, name, color }) => (
          <div key={id} style={{ borderTopColor: color }}>
            <dt>{name}</dt>
            <dd>{view.roster.filter(({ teamId, benched }) => teamId === id && !benched).length}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">{tr("This game asks for no positions, so there is no map.")}</p>
    </section>
  );
}
