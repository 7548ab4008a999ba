import { useLayoutEffect, useRef } from "preact/hooks";
import { Toasts } from "../../common/ui/Toasts";
import type { Toaster } from "../../common/ui/toaster";

/** Shows toasts in a popover, because only that can lie above a modal dialog whose command was refused. */
export function ConsoleToasts({ toaster }: { toaster: Toaster }) {
  const layer = useRef<HTMLDivElement>(null);
  const newest = toaster.shown.value.at(-1)?.id;
  useLayoutEffect(() => {
    if (!newest || !document.querySelector("dialog[open]")) return;
    const element = layer.current;
    element?.showPopover?.();
    return () => element?.hidePopover?.();
  }, [newest]);
  return (
    <div ref={layer} class="console-toasts" popover="manual">
      <Toasts toaster={toaster} />
    </div>
  );
}
