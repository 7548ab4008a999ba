/** The warnings in the lobby's checklist. They are only advice; the snapshot's `problems` are what block the start. */

import { formatNames } from "../../common/format";
import type { GmView } from "../../common/game/view";
import { tr, trc, trn } from "../../common/i18n/translate";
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

const arrange = (): QuickFix => ({
  label: tr("Arrange the map"),
  apply(host) {
    host.ui.openTab("game");
    venueEditorOf(host).select({});
  },
});

const phoneWarnings = (): [PhoneIssue, text: (count: number) => string, advice: string][] => [
  [
    "offline",
    (count) => trn("{count} phone offline", "{count} phones offline", count),
    tr("Ask them to open the game again. They keep their place."),
  ],
  [
    "gps_stopped",
    (count) => trn("{count} phone whose GPS has stopped", "{count} phones whose GPS has stopped", count),
    tr("Their own screens say what to do."),
  ],
  [
    "silent",
    (count) => trn("{count} phone asleep", "{count} phones asleep", count),
    tr("A phone reports only while the game is on its screen."),
  ],
  [
    "no_gps",
    (count) => trn("{count} phone with no GPS", "{count} phones with no GPS", count),
    tr("Their own screens say what is wrong, and how to put it right."),
  ],
  [
    "poor_gps",
    (count) => trn("{count} phone with poor GPS", "{count} phones with poor GPS", count),
    tr("They need precise location switched on, and open sky."),
  ],
  [
    "outside",
    (count) => trn("{count} player outside the play area", "{count} players outside the play area", count),
    tr("Wait for them, or check that the map is in the right place."),
  ],
];

export function startWarnings(view: GmView): StartWarning[] {
  const people = sortedByName(peopleOf(view)).filter(({ benched }) => !benched);
  const withIssues = phoneWarnings().map(([issue, text, advice]) => {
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
  const advice = tr("The game cannot follow a locked phone. Their own screens say how to turn off auto-lock.");
  const text = trn("{count} phone may lock", "{count} phones may lock", players.length);
  return players.length > 0 ? [{ text, advice, players }] : [];
}

function newMap({ setup }: GmView): StartWarning[] {
  const [last, area] = [replacedMap(setup), playAreaOf(setup.map)];
  if (!last || !area || !setup.placement) return [];
  const reuse: QuickFix = {
    label: tr("Use the last boundary"),
    async apply(host) {
      if (await host.command({ type: "set_zone", zoneId: area.id, outline: last.outline })) setLastMap(null);
      host.ui.flyToPositions(last.outline.flat(2));
    },
  };
  return [
    {
      text: tr("Check the new map: {size}", { size: formatSize(boundingBoxOf(area.shape.flat(2), setup.placement)) }),
      advice: tr("Its boundary is not the last game's. See that it keeps clear of roads and water."),
      players: [],
      quickFixes: [
        ...(last.offered ? [reuse] : []),
        arrange(),
        { label: trc("button: the map suits the ground", "It fits"), apply: () => setLastMap(null) },
      ],
    },
  ];
}

function featuresOutside({ setup }: GmView): StartWarning[] {
  const text = outsideWarning(setup.map);
  const advice = tr("Move whatever players must reach inside the boundary, or redraw the boundary.");
  return text ? [{ text, advice, players: [], quickFixes: [arrange()] }] : [];
}

function misfitParts({ setup }: GmView): StartWarning[] {
  const [text, ...others] = setup.venue.misfits;
  const advice = [
    ...others.map((other) => `${other}.`),
    tr("The rules go by these zones, so they must fit the ground."),
  ].join(" ");
  const divide: QuickFix = {
    label: tr("Divide the area again"),
    apply: (host) => host.command({ type: "divide_area" }),
  };
  return text ? [{ text, advice, players: [], quickFixes: [divide, arrange()] }] : [];
}

/** Clues and outlines that exist only on this console. */
export function draftWarnings(props: ConsoleProps): StartWarning[] {
  const zones = new Set([...zonesWithDraft(props, "clue"), ...zonesWithDraft(props, "outline")]);
  const text = tr("Changes not saved: {zones}", { zones: formatNames([...zones].map(({ name }) => name)) });
  const advice = tr(
    "Each is marked Draft in its list on the Game tab. Open it with Edit or Redraw, and save or discard it.",
  );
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
    ? tr("Move people there, or remove what you do not need under People, Teams.")
    : tr("Some games begin that way. If this one does not, move people or add bots.");
  return [{ text: tr("Nobody in {teams}", { teams: formatNames(empty) }), advice, players: [] }];
}
