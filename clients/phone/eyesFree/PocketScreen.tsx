import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { wakeLockAdvice } from "../../common/device/wakeLock";
import { Clock } from "../../common/game/Clock";
import { stageOf } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { DirectionArrow } from "../play/DirectionArrow";
import { ownPosition } from "../position/ownPosition";
import type { GameProps } from "../props";
import { SosBanner, sosDialogOpen } from "../safety/Sos";
import { leavePocket } from "./pocket";
import { Slider } from "./Slider";
import { instructionOf, urgentNewsOf } from "./situation";
import "./pocket.css";

/** If the pocket itself opened the SOS dialog, it is closed again before the pocket can hold its button. */
const SOS_DIALOG_MS = 20_000;

function setSosDialog(open: boolean): void {
  sosDialogOpen.value = open;
}

/**
 * A black screen that takes every touch. The page stays visible, so GPS and the wake lock go on. It lights up for urgent
 * news and stays locked, since the phone may still be in the pocket. A close call and the SOS dialog open over it.
 */
export function PocketScreen(game: GameProps) {
  const { phone, view } = game;
  const dialog = useRef<HTMLDialogElement>(null);
  const show = useRef(() => {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    dialog.current.focus();
  }).current;
  useLayoutEffect(() => {
    show();
    return leavePocket;
  }, [show]);

  const isSosOpen = sosDialogOpen.value;
  useEffect(() => {
    if (!isSosOpen) return;
    const timer = setTimeout(() => setSosDialog(false), SOS_DIALOG_MS);
    return () => clearTimeout(timer);
  }, [isSosOpen]);

  const news = urgentNewsOf(game);
  const { text, destination } = instructionOf(game);
  const toast = phone.notifications.toaster.shown.value.at(-1);
  return (
    <dialog
      ref={dialog}
      class="pocket"
      aria-label={tr("Pocket screen")}
      tabIndex={-1}
      data-lit={news.length > 0}
      onContextMenu={(event) => event.preventDefault()}
      // A pocket can make Android's Back gesture.
      onClose={show}
    >
      <Slider label={tr("Slide for SOS")} name={tr("SOS")} tone="danger" onSlid={() => setSosDialog(true)} />
      <div class="pocket-status">
        <SosBanner phone={phone} />
        {news.map((line) => (
          <h2 key={line}>{line}</h2>
        ))}
        {news.length === 0 && stageOf(view) === "running" && <Clock view={view} />}
        {destination && <DirectionArrow from={ownPosition(game)} to={destination} />}
        {text && <p>{text}</p>}
        {toast && <p class="pocket-toast">{toast.text}</p>}
      </div>
      <p class="pocket-hint">
        {!phone.live && <strong>{tr("No connection.")} </strong>}
        {wakeLockAdvice.value
          ? tr("Your screen may lock. {advice}", { advice: wakeLockAdvice.value })
          : tr("Leave the screen on, or GPS stops.")}
      </p>
      <Slider label={tr("Slide to unlock")} name={tr("Unlock")} onSlid={leavePocket} />
    </dialog>
  );
}
