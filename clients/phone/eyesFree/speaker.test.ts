import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { MAX_WAITING, Speaker } from "./speaker";

let spoken: SpeechSynthesisUtterance[];
let voices: Partial<SpeechSynthesisVoice>[];
const texts = () => spoken.map(({ text }) => text);
const finish = () => spoken.at(-1)?.onend?.({} as SpeechSynthesisEvent);

beforeEach(() => {
  [spoken, voices] = [[], []];
  vi.useFakeTimers();

  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(readonly text: string) {}
    },
  );
  vi.stubGlobal("speechSynthesis", {
    speak: (utterance: SpeechSynthesisUtterance) => spoken.push(utterance),
    cancel: finish,
    getVoices: () => voices,
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("urgent news interrupts, and of a burst only the latest are said", () => {
  const speaker = new Speaker();
  for (let count = 0; count < 10; count++) speaker.say(`Toast ${count}`);
  speaker.say("Recall", { isUrgent: true });
  speaker.say("Close call", { isUrgent: true });
  for (let count = 0; count < 10; count++) finish();
  expect(texts().slice(0, 4)).toEqual(["Toast 0", "Recall", "Close call", "Toast 6"]);
  expect(spoken).toHaveLength(3 + MAX_WAITING);
});

test("speech goes on when the browser never reports an end, without what has grown old", () => {
  const speaker = new Speaker();
  speaker.say("long ".repeat(30));
  speaker.say("Old");
  vi.advanceTimersByTime(20_000);
  speaker.say("New");
  vi.advanceTimersByTime(10_000);
  expect(texts().slice(1)).toEqual(["New"]);
});

test("a voice of the text's language on the device is chosen over one on the network", () => {
  voices = [
    { lang: "en-GB", localService: false },
    { lang: "de_DE", localService: true },
    { lang: "en-US", localService: true },
  ];
  new Speaker().say("Hello");
  expect(spoken[0]?.voice).toBe(voices[2]);
  new Speaker().say("Hallo", { language: "de" });
  expect(spoken[1]).toMatchObject({ lang: "de", voice: voices[1] });
  new Speaker().say("Hola", { language: "es" });
  expect(spoken[2]).toMatchObject({ lang: "es", voice: null });
});
