/** The warnings in the lobby's checklist. They are only advice; the snapshot's `problems` are what block the start. */

import { formatCount, formatNames } from "../../common/format";
import type { GmView } from "../../common/game/view";
import type { RosterEntry } from "../../common/wire";
import { replacedMap, setLastMap } from "../evening/lastMap";
import { type PhoneIssue, phoneStatusOf } from "../people/phoneStatus";
import { peopleOf, sortedByName } from "../people/players";
import type { ConsoleProps } from "../props";
import type { HostSession } from "../session/hostSession";
import { boundingBoxOf, formatSize } from "../venue/geometry/boundingBox";
import { outsideWarning, playAreaOf } from "../venue/outsidePlayArea";
import { venueEditorOf, zonesWithDraft } from "../venue/venueEditor";

export interface StartWarning {
  text: string;
  advice: string;
  players: RosterEntry[];
  quickFixes?: QuickFix[];
}

export interface QuickFix {
  label: string;
  apply(host: HostSession): unknown;
}

const ARRANGE: QuickFix = {
  label: "Arrange the map",
  apply(host) {
    host.ui.openTab("game");
    venueEditorOf(host).select({});
  },
};

const phones = (count: number) => formatCount(count, "phone");

const PHONE_WARNINGS: [PhoneIssue, text: (count: number) => string, advice: string][] = [
  ["offline", (count) => `${phones(count)} offline`, "Ask them to open the game again. They keep their place."],
  ["gps_stopped", (count) => `${phones(count)} whose GPS has stopped`, "Their own screens say what to do."],
  ["silent", (count) => `${phones(count)} asleep`, "A phone reports only while the game is on its screen."],
  [
    "no_gps",
    (count) => `${phones(count)} with no GPS`,
    "Their own screens say what is wrong, and how to put it right.",
  ],
  ["poor_gps", (count) => `${phones(count)} with poor GPS`, "They need precise location switched on, and open sky."],
  [
    "outside",
    (count) => `${formatCount(count, "player")} outside the play area`,
    "Wait for them, or check that the map is in the right place.",
  ],
];

export function startWarnings(view: GmView): StartWarning[] {
  const people = sortedByName(peopleOf(view)).filter(({ benched }) => !benched);
  const withIssues = PHONE_WARNINGS.map(([issue, text, advice]) => {
    const players = people.filter((entry) => phoneStatusOf(view, entry).issue === issue);
    return { text: text(players.length), advice, players };
  });
  return [
    ...newMap(view),
    ...featuresOutside(view),
    ...misfitParts(view),
    ...withIssues.filter(({ players }) => players.length > 0),
    ...screensThatMayLock(people),
    ...emptyTeams(view),
  ];
}

function screensThatMayLock(people: RosterEntry[]): StartWarning[] {
  const players = people.filter(({ screenMayLock, tracker }) => screenMayLock && tracker !== "heard");
  const advice = "The game cannot follow a locked phone. Their own screens say how to turn off auto-lock.";
  return players.length > 0 ? [{ text: `${phones(players.length)} may lock`, advice, players }] : [];
}

function newMap({ setup }: GmView): StartWarning[] {
  const [last, area] = [replacedMap(setup), playAreaOf(setup.map)];
  if (!last || !area || !setup.placement) return [];
  const reuse: QuickFix = {
    label: "Use the last boundary",
    async apply(host) {
      if (await host.command({ type: "set_zone", zoneId: area.id, outline: last.outline })) setLastMap(null);
      host.ui.flyToPositions(last.outline.flat(2));
    },
  };
  return [
    {
      text: `Check the new map: ${formatSize(boundingBoxOf(area.shape.flat(2), setup.placement))}`,
      advice: "Its boundary is not the last game's. See that it keeps clear of roads and water.",
      players: [],
      quickFixes: [...(last.offered ? [reuse] : []), ARRANGE, { label: "It fits", apply: () => setLastMap(null) }],
    },
  ];
}

function featuresOutside({ setup }: GmView): StartWarning[] {
  const text = outsideWarning(setup.map);
  const advice = "Move whatever players must reach inside the boundary, or redraw the boundary.";
  return text ? [{ text, advice, players: [], quickFixes: [ARRANGE] }] : [];
}

function misfitParts({ setup }: GmView): StartWarning[] {
  const [text, ...others] = setup.venue.misfits;
  const advice = [...others, "The rules go by these zones, so they must fit the ground"].join(". ");
  const divide: QuickFix = { label: "Divide the area again", apply: (host) => host.command({ type: "divide_area" }) };
  return text ? [{ text, advice: `${advice}.`, players: [], quickFixes: [divide, ARRANGE] }] : [];
}

/** Clues and outlines that exist only on this console. */
export function draftWarnings(props: ConsoleProps): StartWarning[] {
  const zones = new Set([...zonesWithDraft(props, "clue"), ...zonesWithDraft(props, "outline")]);
  const text = `Changes not saved: ${formatNames([...zones].map(({ name }) => name))}`;
  const advice =
    "Each is marked Draft in its list on the Game tab. Open it with Edit or Redraw, and save or discard it.";
  return zones.size > 0 ? [{ text, advice, players: [] }] : [];
}

function emptyTeams({ setup, roster }: GmView): StartWarning[] {
  // Without team choice the rules fill the teams, at the start or later.
  if (!setup.teamChoice) return [];
  const playing = roster.filter(({ benched }) => !benched);
  const open = setup.teams.filter(({ id }) => !setup.secretTeams?.includes(id));
  const empty = open.filter(({ id }) => !playing.some(({ teamId }) => teamId === id)).map(({ name }) => name);
  if (playing.length === 0 || empty.length === 0) return [];
  const advice = setup.maxTeams
    ? "Move people there, or remove what you do not need under People, Teams."
    : "Some games begin that way. If this one does not, move people or add bots.";
  return [{ text: `Nobody in ${formatNames(empty)}`, advice, players: [] }];
}
