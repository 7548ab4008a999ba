import { useEffect, useRef, useState } from "preact/hooks";

/** Longer than a double tap, and than the wait after which someone taps again because nothing seemed to happen. */
const GUARD_MS = 1000;

/** True for a moment after `value` changes, from the render that first shows the new value. */
export function useJustChanged(value: unknown): boolean {
  const last = useRef({ value, changes: 0 });
  if (last.current.value !== value) last.current = { value, changes: last.current.changes + 1 };
  const { changes } = last.current;
  const [settled, setSettled] = useState(0);
  useEffect(() => {
    if (changes === 0) return;
    const timer = setTimeout(() => setSettled(changes), GUARD_MS);
    return () => clearTimeout(timer);
  }, [changes]);
  return settled !== changes;
}
