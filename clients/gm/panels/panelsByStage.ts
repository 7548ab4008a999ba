import type { FunctionComponent } from "preact";
import { expectsSilence, type Stage, takesPositions } from "../../common/game/view";
import { CloseCallsPanel, recentDisputes } from "../corrections/CloseCalls";
import { GameCorrections } from "../corrections/CorrectionButtons";
import { EveningPanel } from "../evening/EveningPanel";
import { LatestLines } from "../log/Log";
import { OverlayControls } from "../pictures/OverlayControls";
import { PhotosPanel } from "../pictures/PhotosPanel";
import type { ConsoleProps } from "../props";
import { RetentionPanel } from "../results/RetentionPanel";
import { SchedulePanel } from "../schedule/SchedulePanel";
import { CoursePanel } from "../venue/course/CoursePanel";
import { PlacementPanel } from "../venue/PlacementPanel";
import { SaveAndPrintPanel } from "../venue/SaveAndPrintPanel";
import { ZonesPanel } from "../venue/ZonesPanel";
import { BotsPanel } from "./BotsPanel";
import { DecksPanel } from "./DecksPanel";
import { HoldsPanel } from "./HoldsPanel";
import { ItemsPanel } from "./ItemsPanel";
import { OptionsPanel } from "./OptionsPanel";
import { ScoresPanel } from "./ScoresPanel";
import { TurnsPanel } from "./TurnsPanel";
import "./panels.css";

interface PanelEntry {
  title: string;
  Panel: FunctionComponent<ConsoleProps>;
  collapsed?: boolean;
  /** Whether to show the panel in this game. By default it is shown. */
  when?(props: ConsoleProps): boolean;
}

const course: PanelEntry = {
  title: "Course",
  Panel: CoursePanel,
  when: ({ view }) => Boolean(view.setup.venue.takesCourse),
};
const hasMap = ({ view: { setup } }: ConsoleProps) => setup.venue.zones.length + setup.venue.points.length > 0;
const usesMap = (props: ConsoleProps) => hasMap(props) || takesPositions(props.view);
const place = { title: "Place on the map", Panel: PlacementPanel, when: usesMap };
const zones = { title: "Zones and clues", Panel: ZonesPanel, when: usesMap };
const ownMap = { title: "Your own map", Panel: OverlayControls, when: usesMap };
const schedule = { title: "Schedule", Panel: SchedulePanel };
const saveAndPrint = { title: "Save and print", Panel: SaveAndPrintPanel };
const bots: PanelEntry = { title: "Bots", Panel: BotsPanel, when: ({ view }) => view.setup.botClasses.length > 0 };
const items: PanelEntry = { title: "Items", Panel: ItemsPanel, when: ({ view }) => view.setup.itemTypes.length > 0 };
const decks: PanelEntry = { title: "Decks", Panel: DecksPanel, when: ({ view }) => Boolean(view.world.decks) };
const options = { title: "Options", Panel: OptionsPanel };
const scores: PanelEntry = {
  title: "Scores",
  Panel: ScoresPanel,
  when: ({ view }) => view.world.scoreboard.length > 0,
};
const turns: PanelEntry = { title: "Turn", Panel: TurnsPanel, when: ({ view }) => Boolean(view.world.round) };
const closeCalls: PanelEntry = {
  title: "Close calls",
  Panel: CloseCallsPanel,
  when: ({ view }) => recentDisputes(view).length > 0,
};
const photos: PanelEntry = { title: "Photos", Panel: PhotosPanel, when: ({ view }) => Boolean(view.world.photos) };
// It comes and goes, so it is listed last, where it moves no button.
const holds: PanelEntry = { title: "Under way", Panel: HoldsPanel, when: ({ view }) => Boolean(view.world.holds) };
const latest = { title: "Latest", Panel: LatestLines };
const corrections = { title: "Referee", Panel: GameCorrections };
const evening: PanelEntry = {
  title: "The evening so far",
  Panel: EveningPanel,
  when: ({ host }) => host.evening.value !== null,
};
const retention = { title: "What is kept", Panel: RetentionPanel };
const collapsed = (entry: PanelEntry) => ({ ...entry, collapsed: true });

/** The panels of the Game tab at each stage, in the order that a host needs them. */
export const PANELS_BY_STAGE: Record<Stage, PanelEntry[]> = {
  lobby: [
    course,
    { ...place, when: hasMap },
    { ...collapsed(place), when: (props) => !hasMap(props) && takesPositions(props.view) },
    collapsed(zones),
    collapsed(ownMap),
    options,
    { ...schedule, when: ({ view }) => expectsSilence(view) },
    bots,
    collapsed(items),
    { ...collapsed(schedule), when: ({ view }) => !expectsSilence(view) },
    collapsed(saveAndPrint),
    collapsed(evening),
  ],
  running: [
    closeCalls,
    photos,
    turns,
    scores,
    latest,
    corrections,
    collapsed(bots),
    collapsed(items),
    collapsed(decks),
    collapsed(evening),
    holds,
  ],
  paused: [
    closeCalls,
    photos,
    turns,
    scores,
    latest,
    corrections,
    collapsed(bots),
    collapsed(items),
    collapsed(decks),
    collapsed(course),
    collapsed(place),
    collapsed(zones),
    collapsed(ownMap),
    collapsed(evening),
    holds,
  ],
  ended: [
    { title: "Result", Panel: ScoresPanel },
    closeCalls,
    photos,
    evening,
    collapsed(latest),
    collapsed(corrections),
    collapsed(saveAndPrint),
    retention,
  ],
};
