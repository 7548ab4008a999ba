import { useEffect } from "preact/hooks";
import { cue } from "../../common/device/cues";

const SIREN_EVERY_MS = 1500;

export function useSiren(sounding: boolean): void {
  useEffect(() => {
    if (!sounding) return;
    const sound = () => cue("alarm");
    sound();
    const timer = setInterval(sound, SIREN_EVERY_MS);
    return () => clearInterval(timer);
  }, [sounding]);
}
