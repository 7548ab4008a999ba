import { tr } from "../../common/i18n/translate";
import type { Toaster } from "../../common/ui/toaster";

/** Copies `text` and shows `confirmation` in a toast. */
export async function copy({ toaster }: { toaster: Toaster }, text: string, confirmation: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toaster.show(confirmation);
  } catch {
    toaster.show(tr("This browser would not copy it. Press and hold, or right-click, the text."), "error");
  }
}
