import { Stored } from "../../common/device/storage";

/** In place of an id, for a game that is not in the library. */
export const NEW_GAME = "";

/** A game's unsaved text. Each game has its own draft, so opening another loses nothing. */
export const draftOf = (id: string) => new Stored<string>("device", `draft.${id}`);

/** The revision of the library's game that its draft began from. */
export const draftBaseOf = (id: string) => new Stored<string>("device", `draft-base.${id}`);
