import { useLayoutEffect, useRef } from "preact/hooks";
import type { MapTool } from "../console/uiState";
import type { Gm } from "../session/hostSession";

/** Gives the map to `tool` for as long as it is not null and the component lives. */
export function useMapTool(gm: Gm, tool: MapTool | null): void {
  const latest = useRef(tool);
  latest.current = tool;
  const { prompt, wide } = tool ?? {};
  const [active, picks, cancels] = [tool !== null, Boolean(tool?.onPick), Boolean(tool?.onCancel)];
  useLayoutEffect(() => {
    if (!active) return;
    const { standingTool } = gm.desk;
    const standing: MapTool = {
      prompt,
      wide,
      onPick: picks ? (position) => latest.current?.onPick?.(position) : undefined,
      onCancel: cancels ? () => latest.current?.onCancel?.() : undefined,
    };
    standingTool.value = standing;
    return () => {
      if (standingTool.peek() === standing) standingTool.value = null;
    };
  }, [gm, active, prompt, wide, picks, cancels]);
}
