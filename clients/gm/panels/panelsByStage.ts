import type { FunctionComponent } from "preact";
import type { Stage } from "../../common/game/view";
import { GameCalls } from "../corrections/CorrectionButtons";
import { EveningPanel } from "../evening/EveningPanel";
import { LatestLines } from "../log/Log";
import type { DeskProps } from "../props";
import { Retention } from "../results/RetentionPanel";
import { Place } from "../venue/PlacementPanel";
import { Keeping } from "../venue/SaveAndPrintPanel";
import { Zones } from "../venue/ZonesPanel";
import { Bots } from "./BotsPanel";
import { Items } from "./ItemsPanel";
import { Options } from "./OptionsPanel";
import { Scores } from "./ScoresPanel";
import { Turns } from "./TurnsPanel";
import "./panels.css";

interface Entry {
  title: string;
  Panel: FunctionComponent<DeskProps>;
  folded?: boolean;
  /** Whether this game has any use for it. */
  when?(props: DeskProps): boolean;
}

const place = { title: "Place on the map", Panel: Place };
const zones = { title: "Zones and clues", Panel: Zones };
const keeping = { title: "Save and print", Panel: Keeping };
const bots: Entry = { title: "Bots", Panel: Bots, when: ({ view }) => view.setup.botClasses.length > 0 };
const items: Entry = { title: "Items", Panel: Items, when: ({ view }) => view.setup.itemTypes.length > 0 };
const options = { title: "Options", Panel: Options };
const scores: Entry = { title: "Scores", Panel: Scores, when: ({ view }) => view.world.scoreboard.length > 0 };
const turns: Entry = { title: "Turn", Panel: Turns, when: ({ view }) => Boolean(view.world.round) };
const latest = { title: "Latest", Panel: LatestLines };
const referee = { title: "Referee", Panel: GameCalls };
const evening: Entry = {
  title: "The evening so far",
  Panel: EveningPanel,
  when: ({ gm }) => gm.evening.value !== null,
};
const retention = { title: "What is kept", Panel: Retention };
const folded = (entry: Entry) => ({ ...entry, folded: true });

/** The panels of the Game tab at each stage, in the order that a host needs them. */
export const PANELS: Record<Stage, Entry[]> = {
  lobby: [place, folded(zones), options, bots, folded(items), folded(keeping), folded(evening)],
  running: [turns, scores, latest, referee, folded(bots), folded(items), folded(evening)],
  paused: [turns, scores, latest, referee, folded(bots), folded(items), folded(place), folded(zones), folded(evening)],
  ended: [{ title: "Result", Panel: Scores }, evening, folded(latest), folded(referee), folded(keeping), retention],
};
