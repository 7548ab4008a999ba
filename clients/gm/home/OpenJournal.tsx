import { mdiFolderOpenOutline } from "@mdi/js";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { goToReview } from "../route";

/** The journal file being reviewed. A URL cannot hold a file, so after a reload it must be chosen again. */
export const chosenJournal = signal<File | null>(null);

function open(file?: File): void {
  if (!file) return;
  chosenJournal.value = file;
  goToReview({ page: "replay", game: "file" });
}

export function OpenJournal({ look, children }: { look?: "primary"; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const choose = (input: HTMLInputElement) => {
    open(input.files?.[0]);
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

/** Opens a journal that is dropped anywhere on the page. Returns whether a file is being dragged over it. */
export function useJournalDrop(): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") open(event.dataTransfer.files[0]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return dragging;
}
