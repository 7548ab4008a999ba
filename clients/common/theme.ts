import { preference } from "./device/storage";

export type Theme = "auto" | "light" | "dark";

/** The chosen theme. Importing this module applies it to the page. */
export const theme = preference<Theme>("theme", "auto");

theme.subscribe((chosen) => {
  document.documentElement.dataset.theme = chosen;
});
