import { signal } from "@preact/signals";

/** Set once the browser says that it can put the app on the home screen. Safari never does. */
export const install = signal<(() => void) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  // Its own banner would cover the Join button.
  event.preventDefault();
  install.value = () => {
    install.value = null;
    (event as Event & { prompt(): void }).prompt();
  };
});
