/** Says one thing at a time through the browser's speech synthesis, and drops what has waited too long to be true. */

// compat-ignore api.SpeechSynthesis api.SpeechSynthesisUtterance api.SpeechSynthesisVoice api.Window.speechSynthesis: `canSpeak` hides the setting

import { language as appLanguage, languageOf, localeOf } from "../../common/i18n/language";

/** Past this many waiting, the oldest that is not urgent is dropped. */
export const MAX_WAITING = 4;
export const MAX_WAIT_MS = 15_000;
/** Browsers sometimes never report an utterance's end, so it is stopped after longer than any voice would take. */
const TIMEOUT_MS = 4000;
const TIMEOUT_MS_PER_LETTER = 150;

export const canSpeak = () => "speechSynthesis" in globalThis;

interface Line {
  text: string;
  language: string;
  isUrgent: boolean;
  queuedAt: number;
}

export class Speaker {
  /** The browser has let this page speak. */
  hasSpoken = false;
  private waiting: Line[] = [];
  private current: (Line & { utterance: SpeechSynthesisUtterance }) | null = null;
  private timer?: ReturnType<typeof setTimeout>;

  get isBusy(): boolean {
    return this.current !== null;
  }

  /** An urgent text interrupts one that is not, and goes ahead of those that wait. */
  say(text: string, { isUrgent = false, language = appLanguage } = {}): void {
    const lines = [...this.waiting, { text, language, isUrgent, queuedAt: performance.now() }];
    const ordinary = lines.filter((line) => !line.isUrgent).slice(-MAX_WAITING);
    this.waiting = [...lines.filter((line) => line.isUrgent).slice(-MAX_WAITING), ...ordinary];
    if (isUrgent && this.current?.isUrgent === false) this.interrupt();
    if (!this.current) this.next();
  }

  stop(): void {
    this.waiting = [];
    this.interrupt();
  }

  private interrupt(): void {
    if (!this.current) return;
    clearTimeout(this.timer);
    this.current = null;
    speechSynthesis.cancel();
  }

  private next(): void {
    clearTimeout(this.timer);
    this.waiting = this.waiting.filter((line) => line.isUrgent || performance.now() - line.queuedAt < MAX_WAIT_MS);
    const line = this.waiting.shift();
    this.current = null;
    if (!line) return;
    const utterance = utteranceOf(line);
    this.current = { ...line, utterance };
    utterance.onstart = () => {
      this.hasSpoken = true;
    };
    utterance.onend = utterance.onerror = () => this.current?.utterance === utterance && this.next();
    this.timer = setTimeout(
      () => {
        this.interrupt();
        this.next();
      },
      TIMEOUT_MS + line.text.length * TIMEOUT_MS_PER_LETTER,
    );
    speechSynthesis.speak(utterance);
  }
}

function utteranceOf({ text, language }: Line): SpeechSynthesisUtterance {
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = localeOf(language);
  // A voice on the device works without a signal, and sends nobody's name to a speech service.
  const local = speechSynthesis
    .getVoices()
    .filter(({ localService, lang }) => localService && languageOf(lang) === language);
  const hasRemoteVoices = speechSynthesis.getVoices().some(({ localService }) => !localService);
  if (hasRemoteVoices) utterance.voice = local.find(({ lang }) => lang === utterance.lang) ?? local[0] ?? null;
  return utterance;
}
