import { preference } from "./device/storage";

export type Theme = "auto" | "light" | "dark";

/** Importing this applies the choice to the page. */
export const theme = preference<Theme>("theme", "auto");

theme.subscribe((chosen) => {
  document.documentElement.dataset.theme = chosen;
});
