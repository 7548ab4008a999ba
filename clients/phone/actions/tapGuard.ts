/** The screen must have been left alone for this long. */
export const QUIET_MS = 600;
/** After this long a tap counts anyway, so that someone who keeps tapping their answer is not locked out. */
export const MAX_GUARD_MS = 2000;

/**
 * Tells a tap that is meant for a dialog from one that was meant for whatever the dialog has just covered. Times are in
 * milliseconds, by any one clock.
 */
export class TapGuard {
  private touchedAt: number;
  private isMeant = false;

  constructor(private readonly shownAt: number) {
    this.touchedAt = shownAt;
  }

  /** Call it when a finger goes down anywhere in the dialog. */
  press(now: number): void {
    // Once one press was meant, the player has seen the dialog.
    this.isMeant ||= now - this.touchedAt >= QUIET_MS || now - this.shownAt >= MAX_GUARD_MS;
    this.touchedAt = now;
  }

  /** Whether a click counts. One from a keyboard or a screen reader has no press before it. */
  allowsClick(now: number, byPointer: boolean): boolean {
    return byPointer ? this.isMeant : now - this.shownAt >= QUIET_MS;
  }
}
