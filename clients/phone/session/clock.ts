/** Two clocks that are read one after the other differ by about this much from rounding alone. */
const ROUNDING_MS = 20;

let lastSkewMs = Date.now() - performance.now();
let sleptMs = 0;

/**
 * Milliseconds by a clock that never goes back and that counts time asleep. `performance.now()` stops while some phones
 * sleep, and `Date.now()` can be set back, so this is the first plus whatever the second has gained on it.
 */
export function clockMs(): number {
  const awakeMs = performance.now();
  const skewMs = Date.now() - awakeMs;
  if (skewMs - lastSkewMs > ROUNDING_MS) sleptMs += skewMs - lastSkewMs;
  lastSkewMs = skewMs;
  return Math.round(awakeMs + sleptMs);
}
