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
import { tr, trc } from "../../common/i18n/translate";

interface PanelEntry {
  title(): string;
  Panel: FunctionComponent<ConsoleProps>;
  collapsed?: boolean;
  /** Whether to show the panel in this game. By default it is shown. */
  when?(props: ConsoleProps): boolean;
}

const course: PanelEntry = {
  title: () => trc("a set of checkpoints", "Course"),
  Panel: CoursePanel,
  when: ({ view }) => Boolean(view.setup.venue.takesCourse),
};
const hasMap = ({ view: { setup } }: ConsoleProps) => setup.venue.zones.length + setup.venue.points.length > 0;
const usesMap = (props: ConsoleProps) => hasMap(props) || takesPositions(props.view);
const place = { title: () => tr("Place on the map"), Panel: PlacementPanel, when: usesMap };
const zones = { title: () => tr("Zones and clues"), Panel: ZonesPanel, when: usesMap };
const ownMap = { title: () => tr("Your own map"), Panel: OverlayControls, when: usesMap };
const schedule = { title: () => trc("heading", "Schedule"), Panel: SchedulePanel };
const saveAndPrint = { title: () => tr("Save and print"), Panel: SaveAndPrintPanel };
const bots: PanelEntry = {
  title: () => tr("Bots"),
  Panel: BotsPanel,
  when: ({ view }) => view.setup.botClasses.length > 0,
};
const items: PanelEntry = {
  title: () => tr("Items"),
  Panel: ItemsPanel,
  when: ({ view }) => view.setup.itemTypes.length > 0,
};
const decks: PanelEntry = {
  title: () => trc("of playing cards", "Decks"),
  Panel: DecksPanel,
  when: ({ view }) => Boolean(view.world.decks),
};
const options = { title: () => tr("Options"), Panel: OptionsPanel };
const scores: PanelEntry = {
  title: () => tr("Scores"),
  Panel: ScoresPanel,
  when: ({ view }) => view.world.scoreboard.length > 0,
};
const turns: PanelEntry = {
  title: () => trc("in a round of a game", "Turn"),
  Panel: TurnsPanel,
  when: ({ view }) => Boolean(view.world.round),
};
const closeCalls: PanelEntry = {
  title: () => trc("actions that narrowly failed or were denied", "Close calls"),
  Panel: CloseCallsPanel,
  when: ({ view }) => recentDisputes(view).length > 0,
};
const photos: PanelEntry = {
  title: () => tr("Photos"),
  Panel: PhotosPanel,
  when: ({ view }) => Boolean(view.world.photos),
};
// It comes and goes, so it is listed last, where it moves no button.
const holds: PanelEntry = {
  title: () => trc("heading of actions that take time", "Under way"),
  Panel: HoldsPanel,
  when: ({ view }) => Boolean(view.world.holds),
};
const latest = { title: () => trc("heading of the log's newest lines", "Latest"), Panel: LatestLines };
const corrections = { title: () => trc("heading of the host's corrections", "Referee"), Panel: GameCorrections };
const evening: PanelEntry = {
  title: () => tr("The evening so far"),
  Panel: EveningPanel,
  when: ({ host }) => host.evening.value !== null,
};
const retention = { title: () => tr("What is kept"), Panel: RetentionPanel };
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
    collapsed(saveAndPrint),
    collapsed(evening),
    holds,
  ],
  ended: [
    { title: () => tr("Result"), Panel: ScoresPanel },
    closeCalls,
    photos,
    evening,
    collapsed(latest),
    collapsed(corrections),
    collapsed(saveAndPrint),
    retention,
  ],
};
