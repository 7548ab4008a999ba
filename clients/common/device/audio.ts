/**
 * Keeps the page able to make a sound, and knows when it cannot. Browsers allow audio only after a tap, and an iPhone
 * stops it again after a lock, a call or a change of app.
 */

import { computed, signal } from "@preact/signals";
import { preference } from "./storage";

export const soundOn = preference("sound", true);

const running = signal(false);
/** Whether a sound played now would be heard. A page cannot know the volume. */
export const audible = computed(() => soundOn.value && running.value);

const CLOCK_CHECK_MS = 2000;
/** One tap fires several events, and a new context takes a moment to start. */
const STARTING_MS = 500;
const CLICK_WAIT_MS = 50;

let context: AudioContext | undefined;
let createdAt = 0;
let resumedAt = 0;
let touchedAt = 0;
let clockCheck: ReturnType<typeof setInterval> | undefined;

/** The context to play through, while sound is on and allowed. */
export const audioOutput = (): AudioContext | undefined => (context?.state === "running" ? context : undefined);

/** Switches sound on. Call it during a tap. */
export function turnSoundOn(): void {
  soundOn.value = true;
  startInGesture();
}

function startInGesture(event?: Event): void {
  touchedAt = event?.type === "touchend" ? Date.now() : 0;
  if (!soundOn.peek() || !("AudioContext" in window)) return;
  if (running.peek() && context?.state === "running") return;
  // After an interruption, Safari may never resume the old context. A new one always starts.
  if (!context || Date.now() - createdAt > STARTING_MS) replaceContext();
  resume();
}

function replaceContext(): void {
  close();
  setAudioSession("playback");
  context = new AudioContext();
  createdAt = Date.now();
  context.onstatechange = followState;
  followState();
}

function followState(): void {
  clearInterval(clockCheck);
  // A notice that vanished between a touch and its click would move the page, and the click would miss.
  if (context?.state === "running" && Date.now() - touchedAt < STARTING_MS) {
    setTimeout(followState, CLICK_WAIT_MS);
    return;
  }
  running.value = context?.state === "running";
  if (running.peek()) watchClock();
  // Resuming fails while the interruption lasts. When it ends, the state becomes "running" or "suspended".
  // A failed resume can itself change the state, so it is not repeated at once.
  else if (context?.state === "suspended" && Date.now() - resumedAt > STARTING_MS) resume();
}

/** Safari can report "running" for a context that is silent, and whose clock has stopped. */
function watchClock(): void {
  let before = context?.currentTime;
  clockCheck = setInterval(() => {
    running.value = context?.currentTime !== before;
    before = context?.currentTime;
  }, CLOCK_CHECK_MS);
}

function resume(): void {
  resumedAt = Date.now();
  if (context?.state !== "running") context?.resume().catch(() => {});
}

function close(): void {
  if (!context) return;
  context.onstatechange = null;
  context.close().catch(() => {});
  context = undefined;
  followState();
  setAudioSession("auto");
}

/** On an iPhone, "playback" sounds even in silent mode. It also pauses other apps' music. */
function setAudioSession(type: "playback" | "auto"): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

// An iPhone fires no click for a tap on plain text.
for (const gesture of ["click", "touchend", "keydown"]) addEventListener(gesture, startInGesture, { capture: true });
for (const comeback of ["visibilitychange", "pageshow", "focus"])
  addEventListener(comeback, () => document.hidden || resume());
soundOn.subscribe((on) => on || close());
