import { useEffect, useState } from "preact/hooks";

/** Calls `onDrop` with a file that is dropped on the page. Returns whether one is being dragged over it. */
export function useFileDrop(onDrop: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false);
  useEffect(() => {
    const follow = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // An open dialog may have taken the file itself.
      const file = event.defaultPrevented ? undefined : event.dataTransfer.files[0];
      event.preventDefault();
      setDragging(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop" && file) onDrop(file);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, [onDrop]);
  return dragging;
}
