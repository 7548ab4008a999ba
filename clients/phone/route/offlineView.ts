/** Draws the player's offline progress on top of the server's last view, so that the screens need not know of it. */

import { formatTime } from "../../common/format";
import type { PhoneView } from "../../common/game/view";
import { distanceMeters } from "../../common/geo";
import { tr } from "../../common/i18n/translate";
import type { HudLine, LatLng, Objective, Offer, Prospect, You, ZoneLook } from "../../common/wire";
import { msBetween, type Stamp } from "../queue/deviceClock";
import { hasPunched, isAtStart, type OpenZone, openZones, type Progress, quitOf, waitsForPhoto } from "./progress";
import { centerOf, isIn, zonesOf } from "./routeZones";

const DONE_COLOR = "#57534e";
const NEXT_COLOR = "#ea580c";

/** An objective that the phone has worded, in the app's language and not the game's. */
export type OfflineObjective = Objective & { source: "route" };

const timeUp = (): OfflineObjective => ({
  source: "route",
  text: tr("Time is up, unless your host has added more. Find a signal, so that what you did can be judged."),
  navigation: null,
});

/** The game's clock at the server's latest snapshot. */
export interface GameTime {
  stamp: Stamp;
  elapsedMs: number;
  /** By label, the HUD's times that were counting up (1) or down (-1). */
  rates: Record<string, number>;
}

export interface Situation {
  progress: Progress;
  gameTime: GameTime;
  now: Stamp;
  /** The latest believed positions, newest last. The player is in a zone if any of them is, as GPS drifts. */
  spots: LatLng[];
}

const elapsedAt = ({ stamp, elapsedMs }: GameTime, at: Stamp) => elapsedMs + msBetween(stamp, at);

/** The run's time at `now`, or null if the route has no clock or the run has not begun. */
export function runTimeMs(view: PhoneView, { progress, gameTime, now }: Situation): number | null {
  const [run, end] = [view.world.you.route?.run, progress.stopped ?? now];
  if (progress.started) return Math.max(0, msBetween(progress.started, end));
  return run ? Math.max(0, elapsedAt(gameTime, end) - run.startMs) : null;
}

export function offlineView(view: PhoneView, situation: Situation): PhoneView {
  const { setup, world } = view;
  const { progress, gameTime, now, spots } = situation;
  const passedMs = Math.max(0, Math.round(elapsedAt(gameTime, now)) - world.elapsedMs);
  const remainingMs = world.remainingMs === null ? null : Math.max(0, world.remainingMs - passedMs);
  const open = openZones(view, progress);
  const here = open.filter((zone) => spots.some((spot) => isIn(zone, spot)));
  const goal = goalAmong(open, spots.at(-1) ?? world.you.position);

  const onMap = new Set(setup.map.zones.map(({ id }) => id));
  const revealed = open.filter(
    (zone) => !onMap.has(zone.id) && (zone.stage.ordered || zone === goal || here.includes(zone)),
  );
  const mapZones = revealed.map(({ id, name, shape, look }) => {
    return { id, name, shape, color: look.color, playArea: false, blocked: false };
  });
  const looks = [...world.zones, ...revealed.map(({ look }) => look)];
  return {
    ...view,
    setup: revealed.length ? { ...setup, map: { ...setup.map, zones: [...setup.map.zones, ...mapZones] } } : setup,
    world: {
      ...world,
      elapsedMs: world.elapsedMs + passedMs,
      remainingMs,
      zones: looks.map((look) => lookOf(view, look, progress, open)),
      you: {
        ...world.you,
        position: spots.at(-1) ?? world.you.position,
        fixProblem: undefined,
        objective: remainingMs === 0 && !progress.stopped ? timeUp() : objectiveOf(view, situation, open, goal),
        hud: hudOf(view, situation, passedMs),
        ...buttonsOf(view, situation, open, here, goal),
      },
    },
  };
}

/** The nearest open zone of the first stage that allows an arrow. */
function goalAmong(open: OpenZone[], from: LatLng | null): OpenZone | undefined {
  const stage = open.find(({ stage }) => stage.arrow !== false)?.stage;
  const metersTo = (zone: OpenZone) => (from ? distanceMeters(from, centerOf(zone)) : 0);
  return open.filter((zone) => zone.stage === stage).sort((one, other) => metersTo(one) - metersTo(other))[0];
}

const hasMovedOn = ({ done, started, stopped }: Progress) => done.length > 0 || Boolean(started ?? stopped);

function lookOf(view: PhoneView, look: ZoneLook, progress: Progress, open: OpenZone[]): ZoneLook {
  if (progress.done.includes(look.id)) {
    const name = zonesOf(view).get(look.id)?.name ?? look.label;
    if (progress.skipped?.includes(look.id))
      return { ...look, color: DONE_COLOR, label: tr("{zone} (skipped)", { zone: name ?? "" }) };
    const wasAnswered = view.world.you.route?.stages.some(({ verb, zoneIds }) => verb && zoneIds.includes(look.id));
    return {
      ...look,
      color: DONE_COLOR,
      label: wasAnswered ? tr("{zone} (saved)", { zone: name ?? "" }) : `✓ ${name}`,
    };
  }
  const isNext = hasMovedOn(progress) && open[0]?.id === look.id && open[0].stage.ordered;
  return isNext ? { ...look, color: NEXT_COLOR } : look;
}

function objectiveOf(view: PhoneView, situation: Situation, open: OpenZone[], goal?: OpenZone): Objective | null {
  const { objective, route } = view.world.you;
  const { progress } = situation;
  const followsNearest =
    objective?.navigation && goal && !goal.stage.ordered && !isIn(goal, objective.navigation.position);
  if (!hasMovedOn(progress) && !followsNearest) return objective;

  const say = (text: string): OfflineObjective => ({
    source: "route",
    text,
    zoneId: goal?.id,
    navigation: goal ? { position: centerOf(goal), distanceMeters: null, mode: "suggested" } : null,
  });
  const [first] = open;
  if (progress.gaveUp) return say(tr("You gave up this run. Find a signal before you begin another."));
  if (progress.stopped) {
    const time = runTimeMs(view, situation);
    return say(
      time === null
        ? tr("You finished. Find a signal, so that your run can be judged.")
        : tr("You finished in about {runTime}. Find a signal, so that your run can be judged.", {
            runTime: formatTime(time),
          }),
    );
  }
  if (waitsForPhoto(view, progress))
    return say(tr("Find a signal. Your host must judge your photo before you can go on."));
  const afterwards = route?.stages.at(-1)?.afterwards;
  if (!first && afterwards !== undefined) return { text: afterwards, navigation: null };
  if (!first) return say(tr("You have been everywhere. Find a signal, so that it can be judged."));

  const left = open.filter(({ stage }) => stage === first.stage).length;
  if (goal?.stage === first.stage) return say(goTo(goal, left > 1));
  const next = left > 1 ? goToAny(left, first.stage.label) : goTo(first, false);
  return say(goal ? `${next} ${tr("The arrow points to {zone}.", { zone: goal.name })}` : next);
}

function goTo({ name: zone, stage: { label: button } }: OpenZone, orAnother: boolean): string {
  if (!orAnother)
    return button ? tr("Go to {zone}, and press {button}.", { zone, button }) : tr("Go to {zone}.", { zone });
  return button
    ? tr("Go to {zone} or any other that is left, and press {button}.", { zone, button })
    : tr("Go to {zone} or any other that is left.", { zone });
}

function goToAny(count: number, button?: string): string {
  return button
    ? tr("Go to any of the {count} that are left, and press {button}.", { count, button })
    : tr("Go to any of the {count} that are left.", { count });
}

function hudOf(view: PhoneView, situation: Situation, passedMs: number): HudLine[] {
  const { progress, gameTime } = situation;
  if (progress.gaveUp) return [];
  const runMs = runTimeMs(view, situation);
  const limitMs = view.world.you.route?.stages.find(({ timeLimitMs }) => timeLimitMs)?.timeLimitMs;
  const lines = view.world.you.hud.flatMap((line) => {
    if (line.format !== "time" || typeof line.value !== "number") return [line];
    const rate = gameTime.rates[line.label] ?? 0;
    // The phone's own clock replaces the run's, and a countdown is wrong once the run has restarted or stopped.
    if (runMs !== null && (limitMs || rate >= 0 || progress.started || progress.stopped)) return [];
    const value = line.value + rate * passedMs;
    return [{ ...line, value: runMs === null && line.value >= 0 ? Math.max(0, value) : value }];
  });
  if (runMs !== null && limitMs && !progress.stopped)
    lines.unshift({ label: tr("Time to finish"), value: limitMs - runMs, max: null, format: "time" });
  if (runMs !== null) lines.unshift({ label: tr("Your time"), value: runMs, max: null, format: "time" });
  const unjudged = progress.done.filter((id) =>
    view.world.you.route?.stages.some(({ zoneIds }) => zoneIds.includes(id)),
  );
  if (unjudged.length > 0) lines.push({ label: tr("To be judged"), value: unjudged.length, max: null, format: null });
  return lines;
}

/** The route's verbs follow the player. Other late verbs stay on offer, and the rest need a signal. */
function buttonsOf(
  view: PhoneView,
  { progress, spots }: Situation,
  open: OpenZone[],
  here: OpenZone[],
  goal?: OpenZone,
): Pick<You, "offers" | "prospects"> {
  const { you } = view.world;
  const routeVerbs = new Set(you.route?.stages.flatMap(({ verb, skip, quit }) => [verb, skip?.verb, quit?.verb]));
  const stays = ({ verb }: Offer | Prospect) => view.setup.lateVerbs?.includes(verb) && !routeVerbs.has(verb);
  const offers = you.offers.filter(stays);
  const prospects: Prospect[] = [];
  for (const prospect of you.prospects.filter(stays)) {
    const { verb, label, params, code, scan } = prospect;
    // With no target, the server takes the zone that the track had reached.
    if (code === "no_target" && !scan) offers.push({ verb, label, params, target: "self", targets: [] });
    else prospects.push(prospect);
  }

  const skip = open.at(-1)?.stage.skip;
  if (skip && !spots.some((spot) => isAtStart(view, spot))) offers.push({ ...skip, target: "self", targets: [] });
  const quit = quitOf(view);
  if (quit && !progress.stopped && (hasPunched(view, progress) || you.offers.some(({ verb }) => verb === quit.verb)))
    offers.push({ ...quit, target: "self", targets: [] });
  for (const verb of routeVerbs) {
    const zones = open.filter(({ stage }) => stage.verb === verb);
    if (!verb || !zones[0]) continue;
    const { label = verb, challenge } = zones[0].stage;
    const offer = you.offers.find((one) => one.verb === verb);
    const params = (offer ?? you.prospects.find((one) => one.verb === verb))?.params;
    const targets = zones.filter((zone) => here.includes(zone)).map(({ id }) => id);
    if (targets.length > 0) {
      offers.push({ verb, label, target: "zone", targets, challenge, params, prompt: offer?.prompt });
    } else {
      const scan = challenge !== false && zones.some(({ look }) => look.scan);
      const reason = !scan && goal?.stage.verb === verb ? tr("Go to {target}", { target: goal.name }) : undefined;
      prospects.push({ verb, label, code: "no_target", scan, params, reason });
    }
  }
  return { offers, prospects };
}
