import { mdiFolderOpenOutline } from "@mdi/js";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { goToReview } from "../route";

/** The journal file being reviewed. A URL cannot hold a file, so after a reload it must be chosen again. */
export const chosenJournal = signal<File | null>(null);

export function openJournal(file?: File): void {
  if (!file) return;
  chosenJournal.value = file;
  goToReview({ page: "replay", game: "file" });
}

export function OpenJournal({ look, children }: { look?: "primary"; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const choose = (input: HTMLInputElement) => {
    openJournal(input.files?.[0]);
    // Otherwise choosing the same file again would go unnoticed.
    input.value = "";
  };
  return (
    <>
      <Button look={look} icon={mdiFolderOpenOutline} onClick={() => picker.current?.click()}>
        {children}
      </Button>
      {/* No `accept`: phones do not know the extension, and would grey the file out. */}
      <input ref={picker} type="file" hidden onChange={(event) => choose(event.currentTarget)} />
    </>
  );
}
