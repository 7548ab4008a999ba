/** What is wrong with this phone's position, and what its owner can do about it. */

import { type LocationProblem, locationAdvice } from "../../common/device/geolocation";
import { formatDistance } from "../../common/format";
import { tr } from "../../common/i18n/translate";
import type { Fix, FixProblem } from "../../common/wire";

export interface Symptoms {
  userAgent: string;
  problem: LocationProblem | null;
  silent: boolean;
  /** The GPS worked earlier in this session, and has stopped. */
  stopped?: boolean;
  /** A tracker app is reporting for this player. */
  tracked?: boolean;
  fix: Fix | null;
  maxAccuracyMeters: number;
  /** The game's own reason for not using the latest fix. */
  fixProblem?: FixProblem;
}

export interface Diagnosis {
  tone: "warning" | "danger";
  title: string;
  advice: string;
  remedy?: "retry" | "move";
}

/**
 * Trees and walls cost tens of metres of accuracy. This much means that the phone shares only an approximate location.
 */
const APPROXIMATE_METERS = 500;

export function isInAppBrowser(userAgent: string): boolean {
  return /FBAN|FBAV|FB_IAB|Instagram|Snapchat|musical_ly|TikTok|MicroMessenger|\bLine\/|; wv\)/.test(userAgent);
}

const stepsByDevice = () => ({
  iphone: {
    allow: tr(
      "Open Settings, Privacy & Security, Location Services, and allow it for your browser (Safari Websites). In Safari, also check Website Settings in the address bar's menu.",
    ),
    precise: tr(
      "Open Settings, Privacy & Security, Location Services, choose your browser (Safari Websites), and turn on Precise Location.",
    ),
  },
  android: {
    allow: tr(
      "Tap the icon to the left of the address, then Permissions, and allow Location. Check that Location is on in the phone's settings too.",
    ),
    precise: tr("Open Settings, Apps, your browser, Permissions, Location, and turn on Use precise location."),
  },
  other: {
    allow: tr("Allow it in your browser's settings for this site."),
    precise: tr("Turn on precise location. A computer without GPS cannot do better, so play on a phone."),
  },
});

const inApp = (): Diagnosis => ({
  tone: "danger",
  title: tr("This app's browser does not share your location"),
  advice: tr("Copy your link, and paste it into Safari or Chrome. You keep your place in the game."),
  remedy: "move",
});

const trackerOnly = (): Diagnosis => ({
  tone: "warning",
  title: tr("Your tracker app is reporting for you"),
  advice: tr("This page gets no position, so yours may lag."),
});

const fixProblems = (): Record<FixProblem, Diagnosis> => ({
  inaccurate: {
    tone: "warning",
    title: tr("Your GPS is too weak to count"),
    advice: tr("Move away from buildings and trees."),
  },
  jump: {
    tone: "warning",
    title: tr("Your GPS jumped"),
    advice: tr("The game keeps you where you were until it settles. That takes a few seconds."),
  },
  wall: {
    tone: "warning",
    title: tr("You are somewhere you may not go"),
    advice: tr("The game has you stopped at the edge. Walk back to your marker on the map."),
  },
});

/** Diagnoses the phone's position. Null if nothing is wrong. */
export function diagnose({
  userAgent,
  problem,
  silent,
  stopped,
  tracked,
  fix,
  maxAccuracyMeters,
  fixProblem,
}: Symptoms): Diagnosis | null {
  const steps =
    stepsByDevice()[/iPhone|iPad/.test(userAgent) ? "iphone" : /Android/.test(userAgent) ? "android" : "other"];
  const blockingDiagnosis = (title: string, advice: string, remedy?: Diagnosis["remedy"]): Diagnosis => ({
    tone: "danger",
    title,
    advice,
    remedy,
  });

  if (problem === "insecure") {
    return blockingDiagnosis(
      tr("This link cannot use your location"),
      tr("Phones share it only with https:// pages. Ask your host for an https:// link."),
    );
  }
  if (tracked && !fix && (stopped || problem || silent)) return trackerOnly();
  if (stopped && problem !== "unsupported") {
    const [title, advice] =
      problem === "refused"
        ? [tr("Location is blocked"), steps.allow]
        : [
            tr("Your GPS has stopped"),
            tr("Check that Location is on and battery saver is off, and get under open sky."),
          ];
    return blockingDiagnosis(title, tr("The game cannot see you move. {advice}", { advice }), "retry");
  }
  if (!fix && (problem || silent) && isInAppBrowser(userAgent)) return inApp();
  if (problem === "unsupported") return { ...inApp(), title: tr("This browser cannot share your location") };
  if (problem === "refused") return blockingDiagnosis(tr("Location is blocked"), steps.allow, "retry");
  if (problem) return blockingDiagnosis(tr("No GPS signal"), locationAdvice(problem), "retry");
  if (!fix && silent) {
    const advice = tr(
      "Allow location if you are asked. If this page is open inside another app, move to Safari or Chrome.",
    );
    return blockingDiagnosis(tr("Your phone has not said where you are"), advice, "move");
  }
  if (!fix)
    return {
      tone: "warning",
      title: tr("Finding you…"),
      advice: tr("If your browser asks, allow it to use your location."),
    };

  const accuracy = fix.accuracyMeters ?? 0;
  if (accuracy <= maxAccuracyMeters) return fixProblem ? fixProblems()[fixProblem] : null;
  const title = tr("Your location may be {distance} off", { distance: formatDistance(accuracy) });
  return accuracy >= APPROXIMATE_METERS
    ? blockingDiagnosis(
        title,
        tr("Your phone is sharing only an approximate location. {advice}", { advice: steps.precise }),
        "retry",
      )
    : { tone: "warning", title, advice: tr("That is too far to count. Move away from buildings and trees.") };
}
