import { useLayoutEffect, useRef } from "preact/hooks";
import { Toasts } from "../../common/ui/Toasts";
import type { Toaster } from "../../common/ui/toaster";

/** A refusal must be seen even when it answers a dialog, and only a popover opened later lies above one. */
export function DeskToasts({ toaster }: { toaster: Toaster }) {
  const layer = useRef<HTMLDivElement>(null);
  const newest = toaster.shown.value.at(-1)?.id;
  useLayoutEffect(() => {
    if (!newest || !document.querySelector("dialog[open]")) return;
    const element = layer.current;
    element?.showPopover?.();
    return () => element?.hidePopover?.();
  }, [newest]);
  return (
    <div ref={layer} class="desk-toasts" popover="manual">
      <Toasts toaster={toaster} />
    </div>
  );
}
