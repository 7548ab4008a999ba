import type { Gm } from "../session/hostSession";

/** `what` begins the sentence that says it was done. */
export async function copy({ toaster }: Gm, text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toaster.say(`${what} is copied.`);
  } catch {
    toaster.say("This browser would not copy it. Press and hold, or right-click, the text.", "problem");
  }
}
