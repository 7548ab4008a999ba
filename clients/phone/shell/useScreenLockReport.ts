import { useEffect, useRef } from "preact/hooks";
import { wakeLockAdvice } from "../../common/device/wakeLock";
import type { PhoneSession } from "../session/phoneSession";
import { isPracticePhone } from "./DeviceNotices";

/** Tells the host whether this phone's screen may lock. The server forgets it with each socket. */
export function useScreenLockReport(phone: PhoneSession): void {
  const mayLock = phone.live && !isPracticePhone && wakeLockAdvice.value !== null;
  const reported = useRef(false);
  useEffect(() => {
    if (mayLock !== reported.current) phone.send({ type: "screen", mayLock });
    reported.current = mayLock;
  }, [phone, mayLock]);
}
