/** Where a game to look back on comes from: one of a session's, or a journal on this device. */

import { request, requestJson } from "../../common/connection/http";
import { MAX_JOURNAL_BYTES, type Replay, type Results } from "../../common/replay";

export type Format = "csv" | "json" | "gpx" | "geojson" | "journal";

export interface Wish {
  format: Format;
  anonymous: boolean;
  everyGame: boolean;
}

export interface Source {
  /** Such as "Game 2". */
  label: string;
  /** What the name of a download starts with, where the server gives it none. */
  stem: string;
  formats: Format[];
  replay(): Promise<Replay>;
  results(): Promise<Results>;
  fetch(wish: Wish): Promise<Response>;
}

const RESULTS: Format[] = ["csv", "gpx", "geojson", "json"];

export function sessionGame(code: string, token: string, game: number): Source {
  const path = `/api/sessions/${encodeURIComponent(code)}`;
  const call = { token, slow: true };
  return {
    label: `Game ${game}`,
    stem: code,
    formats: ["journal", ...RESULTS],
    replay: () => requestJson(`${path}/replay?game=${game}`, call),
    results: () => requestJson(`${path}/results?game=${game}`, call),
    fetch({ format, anonymous, everyGame }) {
      const query = `game=${everyGame ? "all" : game}&anonymous=${anonymous}`;
      return request(
        format === "journal" ? `${path}/journal?${query}` : `${path}/results?${query}&format=${format}`,
        call,
      );
    },
  };
}

export function journalFile(file: File, token: string): Source {
  const call = { token, body: file };
  return {
    label: file.name,
    stem: file.name.replace(/\.[^.]*$/, ""),
    formats: RESULTS,
    async replay() {
      if (file.size > MAX_JOURNAL_BYTES)
        throw new Error(`The file is larger than the limit of ${MAX_JOURNAL_BYTES / 2 ** 20} MiB for a journal.`);
      return requestJson("/api/replay", call);
    },
    results: () => requestJson("/api/results", call),
    fetch: ({ format, anonymous }) => request(`/api/results?format=${format}&anonymous=${anonymous}`, call),
  };
}
