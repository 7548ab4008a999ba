import { useEffect } from "preact/hooks";
import { cue } from "../../common/device/cues";

const WAIL_EVERY_MS = 1500;

export function useSiren(sounding: boolean): void {
  useEffect(() => {
    if (!sounding) return;
    const wail = () => cue("alarm");
    wail();
    const timer = setInterval(wail, WAIL_EVERY_MS);
    return () => clearInterval(timer);
  }, [sounding]);
}
