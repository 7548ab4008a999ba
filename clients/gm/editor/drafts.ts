import { Stored } from "../../common/device/storage";

/** In place of an id, for a game that is not in the library. */
export const NEW_GAME = "";

/** What has been typed but not saved. Each game has its own, so opening another loses nothing. */
export const draftOf = (id: string) => new Stored<string>("device", `draft.${id}`);
