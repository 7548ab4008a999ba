/** The view, which is all that one client knows about the game, and the queries on it that both apps use. */

import { formatNames } from "../format";
import { tr, trc } from "../i18n/translate";
import type { Evening, GmSetup, GmWorld, LatLng, RosterEntry, Setup, StateBag, World } from "../wire";

export interface View<S extends Setup = Setup, W extends World | GmWorld = World | GmWorld> {
  setup: S;
  roster: RosterEntry[];
  world: W;
}

export type PhoneView = View<Setup, World>;
export type GmView = View<GmSetup, GmWorld>;

/**
 * Merges in the parts that a `welcome`, `setup`, `roster` or `world` message carries. Null until all three are known.
 */
export function updatedView<V extends View>(view: V | null, parts: Partial<V>): V | null {
  const { setup, roster, world } = { ...view, ...parts };
  return setup && roster && world ? ({ setup, roster, world } as V) : null;
}

export type Stage = "lobby" | "running" | "paused" | "ended";

/** The game's stage, derived from the snapshot's `status` and `paused`. */
export function stageOf({ world }: { world: Pick<World, "status" | "paused"> }): Stage {
  if (world.status === "ended") return "ended";
  if (world.paused) return "paused";
  return world.status === "started" ? "running" : "lobby";
}

/** Whether phones are meant to be closed for most of the game. */
export const expectsSilence = ({ setup }: Pick<View, "setup">) => setup.gps.positions !== undefined;

export const takesPositions = ({ setup }: Pick<View, "setup">) => setup.gps.positions !== "none";

/** Whether a map would have anything on it, outside a recall. */
export function needsMap(view: View): boolean {
  const { setup, world } = view;
  return takesPositions(view) || extentOf(setup).length > 0 || Boolean(setup.map.overlay || world.layers?.length);
}

const indexes = new WeakMap<RosterEntry[], Map<string, RosterEntry>>();

/** The part of a view that is needed to name players, teams and winners. A replay has only this much. */
export interface NamingView {
  setup: Pick<Setup, "teams">;
  roster: RosterEntry[];
  world: Pick<World, "result" | "departed">;
}

export function rosterEntryOf({ roster }: NamingView, playerId: string): RosterEntry | undefined {
  if (!indexes.has(roster)) indexes.set(roster, new Map(roster.map((entry) => [entry.id, entry])));
  return indexes.get(roster)?.get(playerId);
}

export function playerName(view: NamingView, playerId: string): string {
  return rosterEntryOf(view, playerId)?.name ?? view.world.departed?.[playerId] ?? tr("Someone who left");
}

export function teamName({ setup }: Pick<NamingView, "setup">, teamId: string): string {
  return setup.teams.find((team) => team.id === teamId)?.name ?? teamId;
}

/** "Team" or "the", in the languages of the bundled games. */
const TEAM_PREFIX = /^(team|équipe|equipo|the|die|de|les|los|las) /i;

/** One letter, or two where another team starts with the same one. A team such as "Group 12" shows its number. */
export function teamInitials({ setup }: Pick<NamingView, "setup">, teamId?: string | null): string | undefined {
  const team = setup.teams.find(({ id }) => id === teamId);
  if (!team) return undefined;
  const number = /^\D*\b(\d{1,3})$/.exec(team.name)?.[1];
  if (number) return number;
  const [first = "", second = ""] = team.name.replace(TEAM_PREFIX, "");
  const shared = setup.teams.some((other) => other !== team && other.name.replace(TEAM_PREFIX, "").startsWith(first));
  return first.toUpperCase() + (shared ? second : "");
}

/** What the game calls a state key, if it says. */
export function stateLabelOf({ stateLabels = {} }: Pick<Setup, "stateLabels">, key: string): string | undefined {
  return Object.hasOwn(stateLabels, key) ? stateLabels[key] : undefined;
}

/**
 * A player's state keys that are `true`, such as "it", as words, so that a marker's colour is not the only sign of
 * them.
 */
export function marksIn({ stateLabels }: Pick<Setup, "stateLabels">, state: StateBag = {}): string[] {
  const toText = (key: string) =>
    key
      .replace(/([a-z])([A-Z])/g, "$1 $2")
      .replaceAll("_", " ")
      .toLowerCase();
  return Object.keys(state)
    .filter((key) => state[key] === true)
    .map((key) => stateLabelOf({ stateLabels }, key) ?? toText(key));
}

/** Every corner and point of the placed map, for a camera to fit into view. */
export function extentOf({ map }: Pick<Setup, "map">): LatLng[] {
  return [...map.zones.flatMap((zone) => zone.shape.flat(2)), ...map.points.map((point) => point.position)];
}

/** "Ann wins", "Red wins", "Foxes win", "Ann and Bob share the win". */
export function winnerText(view: NamingView): string {
  const { teams = [], winners = [] } = view.world.result ?? {};
  const names = teams.length ? teams.map((id) => teamName(view, id)) : winners.map((id) => playerName(view, id));
  if (names.length === 0) return tr("Nobody wins");
  if (names.length > 1) return tr("{names} share the win", { names: formatNames(names) });
  const [name = ""] = names;
  if (teams.length === 0) return tr("{name} wins", { name });
  return name.endsWith("s")
    ? trc("must suit a team's name in the singular or the plural", "{team} win", { team: name })
    : trc("must suit a team's name in the singular or the plural", "{team} wins", { team: name });
}

/** The badge of a player or a team that is not in play. */
export function standingText(standing: "benched" | "left"): string {
  return standing === "left" ? trc("has left the game", "left") : tr("benched");
}

/** Whether the host has said that the current game does not count. */
export function isDiscarded(evening: Evening | null, { setup }: View): boolean {
  return evening?.games.some(({ number, discarded }) => discarded && number === setup.gameNumber) ?? false;
}

/** The players whose phones are still to report. While there are any, the current game's result is provisional. */
export function awaitedNames(evening: Evening | null, { setup }: View): string[] {
  return evening?.games.find(({ number }) => number === setup.gameNumber)?.awaited ?? [];
}

export const provisionalText = () => tr("Provisional result");

/** The view of a discarded game, which keeps its scores and has no winner. */
export function withoutWinners<V extends View>(view: V): V {
  const { result } = view.world;
  return { ...view, world: { ...view.world, result: result && { ...result, winners: [], teams: [] } } };
}

export const discardedText = () => tr("This game does not count");

const ENDINGS = new Map([
  ["countdown", () => tr("Time is up")],
  ["elimination", () => tr("Only one team is left")],
  ["gm", () => tr("The host ended the game")],
  ["rule", () => tr("Game over")],
]);

/** Why the game ended. A reason that is not built in is the ruleset's own, and is shown as it is. */
export function endReasonText({ world }: NamingView): string {
  const reason = world.result?.reason ?? "rule";
  return ENDINGS.get(reason)?.() ?? reason.replaceAll("_", " ");
}
