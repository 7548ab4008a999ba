import { tr } from "../../common/i18n/translate";
import type { Toaster } from "../../common/ui/toaster";

/** Copies `text` and confirms it in a toast that begins with `what`, such as "The join link". */
export async function copy({ toaster }: { toaster: Toaster }, text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toaster.show(`${what} is copied.`);
  } catch {
    toaster.show(tr("This browser would not copy it. Press and hold, or right-click, the text."), "error");
  }
}
