import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapTool } from "../console/uiState";
import type { HostSession } from "../session/hostSession";

/** Makes `tool` the active map tool while it is not null and the component is mounted. */
export function useMapTool(host: HostSession, tool: MapTool | null): void {
  const latest = useRef(tool);
  latest.current = tool;
  const { prompt, wide } = tool ?? {};
  const [active, picks, cancels] = [tool !== null, Boolean(tool?.onPick), Boolean(tool?.onCancel)];
  useLayoutEffect(() => {
    if (!active) return;
    const { activeTool } = host.ui;
    const installed: MapTool = {
      prompt,
      wide,
      onPick: picks ? (position) => latest.current?.onPick?.(position) : undefined,
      onCancel: cancels ? () => latest.current?.onCancel?.() : undefined,
    };
    activeTool.value = installed;
    return () => {
      if (activeTool.peek() === installed) activeTool.value = null;
    };
  }, [host, active, prompt, wide, picks, cancels]);
}
