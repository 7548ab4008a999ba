import { signal } from "@preact/signals";

/** Set once the browser says that it can put the app on the home screen. Safari never does. */
export const installPrompt = signal<(() => void) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  // The browser's own install banner would cover the Join button.
  event.preventDefault();
  installPrompt.value = () => {
    installPrompt.value = null;
    (event as Event & { prompt(): void }).prompt();
  };
});
