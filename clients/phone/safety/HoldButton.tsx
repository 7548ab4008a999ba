import { useEffect, useRef, useState } from "preact/hooks";
import { tr, trn } from "../../common/i18n/translate";

const HOLD_MS = 1200;
const TAPS = 3;

/**
 * A button that must be held, so that a pocket cannot press it. Three taps also work, for a screen reader or a shaking
 * hand.
 */
export function HoldButton({ label, onHeld }: { label: string; onHeld(): void }) {
  const [holding, setHolding] = useState(false);
  const [taps, setTaps] = useState(0);
  const held = useRef(onHeld);
  held.current = onHeld;

  useEffect(() => {
    if (!holding) return;
    const timer = setTimeout(() => held.current(), HOLD_MS);
    return () => clearTimeout(timer);
  }, [holding]);

  const release = () => setHolding(false);
  const left = TAPS - taps;
  return (
    <button
      type="button"
      class="hold-button"
      data-holding={holding}
      style={{ "--hold": `${HOLD_MS}ms` }}
      onPointerDown={() => setHolding(true)}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
      onContextMenu={(event) => event.preventDefault()}
      onClick={() => (left > 1 ? setTaps(taps + 1) : onHeld())}
    >
      <strong>{label}</strong>{" "}
      <span aria-live="polite">
        {left === 1
          ? tr("Hold, or tap once more")
          : taps
            ? trn("Hold, or tap {count} more time", "Hold, or tap {count} more times", left)
            : trn("Hold, or tap {count} time", "Hold, or tap {count} times", left)}
      </span>
    </button>
  );
}
