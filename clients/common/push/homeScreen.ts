/** An iPhone or iPad gets notifications only in a home-screen app, which shares no storage with Safari. */

/** `standalone` exists only on those devices. */
const standalone = () => (navigator as { standalone?: boolean }).standalone;

export const isHomeScreenApp = () => standalone() === true;

/** Safari on a Mac has `standalone` too, but no touch screen. */
export const needsHomeScreen = () => standalone() === false && navigator.maxTouchPoints > 0 && isSecureContext;

/** Opens the page that, once added to the home screen, starts the app as this same player or host. */
export function goToInstallPage(role: "host" | "player", code: string, token: string): void {
  location.assign(`/install#${new URLSearchParams({ role, code, token })}`);
}
