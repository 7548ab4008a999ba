import { useEffect } from "preact/hooks";

const NOT_TYPED_IN = ["range", "checkbox", "radio", "button", "file"];

function isTyping(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NOT_TYPED_IN.includes(target.type);
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}

/** Ctrl-Z, and Ctrl-Shift-Z or Ctrl-Y, or the same with ⌘. A text field keeps its own, and a dialog blocks them. */
export function useUndoKeys(undo: () => unknown, redo: () => unknown, enabled = true): void {
  useEffect(() => {
    const press = (event: KeyboardEvent) => {
      // On a keyboard with no Latin letters, shortcuts go by the key's position.
      const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace(/^Key/, "")).toLowerCase();
      if (!enabled || !(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(letter)) return;
      if (isTyping(event.target) || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      (letter === "y" || event.shiftKey ? redo : undo)();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  });
}
