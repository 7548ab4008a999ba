import { useEffect, useRef, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Notice } from "../../common/ui/Notice";
import { type CodeKey, codeIn } from "./checkpointCodes";
import { qrReader } from "./qrReader";

const SCAN_EVERY_MS = 200;

/** A QR code scanner. The camera is on for as long as it is mounted. */
export function Scanner({ onCode, linkKey = "scan" }: { linkKey?: CodeKey; onCode(code: string): void }) {
  const video = useRef<HTMLVideoElement>(null);
  const found = useRef(onCode);
  found.current = onCode;
  const [failure, setFailure] = useState<string | null>(null);
  const [foreign, setForeign] = useState(false);

  useEffect(() => {
    const screen = video.current as HTMLVideoElement;
    let wanted = true;
    const scan = async () => {
      const camera = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment" } });
      try {
        screen.srcObject = camera;
        const read = await qrReader();
        while (wanted) {
          const text = screen.readyState >= screen.HAVE_CURRENT_DATA ? await read(screen) : undefined;
          const code = text && codeIn(text, linkKey);
          if (code && wanted) return found.current(code);
          if (text) setForeign(true);
          await new Promise((resolve) => setTimeout(resolve, SCAN_EVERY_MS));
        }
      } finally {
        for (const track of camera.getTracks()) track.stop();
      }
    };
    scan().catch(({ name }: Error) =>
      setFailure(
        name === "NotAllowedError" ? tr("The camera is blocked for this page.") : tr("The scanner cannot start."),
      ),
    );
    return () => {
      wanted = false;
    };
  }, [linkKey]);

  if (failure)
    return (
      <Notice tone="warning">{`${failure} ${tr("Type the letters under the code, or scan it with your phone's camera app.")}`}</Notice>
    );
  return (
    <>
      <video ref={video} class="scanner" aria-label={tr("Camera")} autoplay muted playsInline />
      {foreign && (
        <Notice tone="warning">
          {linkKey === "player" ? tr("That is not a player's code.") : tr("That is not a checkpoint's code.")}
        </Notice>
      )}
    </>
  );
}
