/** What stands between a lobby and a good game. The server's problems stop the start; the rest are advice. */

import { formatCount, formatNames } from "../../common/format";
import type { GmView } from "../../common/game/view";
import type { RosterEntry } from "../../common/world";
import { noteLastMap, replacedMap } from "../evening/lastMap";
import { conditionOf, type Trouble } from "../people/phoneStatus";
import { byName, peopleOf } from "../people/players";
import type { Gm } from "../session/hostSession";
import { formatSize, frameOf } from "../venue/geometry/boundingBox";
import { playAreaOf, straysWarning } from "../venue/outsidePlayArea";
import { surveyOf } from "../venue/venueEditor";

export interface Caution {
  text: string;
  advice: string;
  players: RosterEntry[];
  remedies?: Remedy[];
}

export interface Remedy {
  label: string;
  carryOut(gm: Gm): unknown;
}

const ARRANGE: Remedy = {
  label: "Arrange the map",
  carryOut(gm) {
    gm.desk.open("game");
    surveyOf(gm).choose({});
  },
};

const phones = (count: number) => formatCount(count, "phone");

const TROUBLES: [Trouble, text: (count: number) => string, advice: string][] = [
  ["offline", (count) => `${phones(count)} offline`, "Ask them to open the game again. They keep their place."],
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

export function cautionsOf(view: GmView): Caution[] {
  const people = byName(peopleOf(view)).filter(({ benched }) => !benched);
  const troubled = TROUBLES.map(([trouble, text, advice]) => {
    const players = people.filter((entry) => conditionOf(view, entry).trouble === trouble);
    return { text: text(players.length), advice, players };
  });
  return [
    ...newMap(view),
    ...strays(view),
    ...troubled.filter(({ players }) => players.length > 0),
    ...emptyTeams(view),
  ];
}

function newMap({ setup }: GmView): Caution[] {
  const [last, area] = [replacedMap(setup), playAreaOf(setup.map)];
  if (!last || !area || !setup.placement) return [];
  const reuse: Remedy = {
    label: "Use the last boundary",
    async carryOut(gm) {
      if (await gm.command({ type: "set_zone", zoneId: area.id, outline: last.outline })) noteLastMap(null);
      gm.desk.show(last.outline.flat(2));
    },
  };
  return [
    {
      text: `Check the new map: ${formatSize(frameOf(area.shape.flat(2), setup.placement))}`,
      advice: "Its boundary is not the last game's. See that it keeps clear of roads and water.",
      players: [],
      remedies: [...(last.offered ? [reuse] : []), ARRANGE, { label: "It fits", carryOut: () => noteLastMap(null) }],
    },
  ];
}

function strays({ setup }: GmView): Caution[] {
  const text = straysWarning(setup.map);
  const advice = "Move whatever players must reach inside the boundary, or redraw the boundary.";
  return text ? [{ text, advice, players: [], remedies: [ARRANGE] }] : [];
}

function emptyTeams({ setup, roster }: GmView): Caution[] {
  // Otherwise the rules fill the teams, at the start or later.
  if (!setup.teamChoice) return [];
  const playing = roster.filter(({ benched }) => !benched);
  const empty = setup.teams.filter(({ id }) => !playing.some(({ teamId }) => teamId === id)).map(({ name }) => name);
  if (playing.length === 0 || empty.length === 0) return [];
  const advice = "Some games begin that way. If this one does not, move people or add bots.";
  return [{ text: `Nobody in ${formatNames(empty)}`, advice, players: [] }];
}
