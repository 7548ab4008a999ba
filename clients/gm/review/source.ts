/** Where a reviewed game is fetched from: a session on the server, or a journal file on this device. */

import { request, requestJson } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import type { Replay, ReplayUnfinished, Results } from "../../common/wire";

const MAX_JOURNAL_BYTES = 256 * 1024 * 1024;
/** How long the server works on a replay before it answers with its progress. */
const WAIT_MS = 1000;

export type Format = "csv" | "splits" | "iof" | "json" | "gpx" | "geojson" | "journal";

export interface DownloadOptions {
  format: Format;
  anonymous: boolean;
  everyGame: boolean;
}

export interface ReviewSource {
  /** Such as "Game 2". */
  label: string;
  /** The start of a download's file name, for when the server gives none. */
  fileStem: string;
  formats: Format[];
  /** Of a long game, only the part that has `tick`. The wait is given up once `onProgress` returns false. */
  replay(tick: number, onProgress: (share: number) => boolean): Promise<Replay>;
  results(): Promise<Results>;
  fetch(options: DownloadOptions): Promise<Response>;
}

/** The further formats of a game with punches. */
export const COURSE_FORMATS: Format[] = ["splits", "iof"];

const RESULTS: Format[] = ["csv", "gpx", "geojson", "json"];

export const withoutRoutes = (formats: Format[]) =>
  formats.filter((format) => format !== "gpx" && format !== "geojson");

export function sessionSource(code: string, token: string, game: number, ordinal = game): ReviewSource {
  const path = `/api/sessions/${encodeURIComponent(code)}`;
  const requestOptions = { token, unlimited: true };
  return {
    label: tr("Game {number}", { number: ordinal }),
    fileStem: code,
    formats: ["journal", ...RESULTS],
    async replay(tick, onProgress) {
      const url = `${path}/replay?game=${game}&at=${tick}&waitMs=${WAIT_MS}`;
      for (;;) {
        const answer = await requestJson<Replay | ReplayUnfinished>(url, { token, slow: true });
        if (!("progress" in answer)) return answer;
        if (!onProgress(answer.progress)) throw new Error("The replay is no longer wanted.");
      }
    },
    results: () => requestJson(`${path}/results?game=${game}`, requestOptions),
    fetch({ format, anonymous, everyGame }) {
      const query = `game=${everyGame ? "all" : game}&anonymous=${anonymous}`;
      return request(
        format === "journal" ? `${path}/journal?${query}` : `${path}/results?${query}&format=${format}`,
        requestOptions,
      );
    },
  };
}

export function fileSource(file: File, token: string): ReviewSource {
  const requestOptions = { token, body: file, unlimited: true };
  return {
    label: file.name,
    fileStem: file.name.replace(/\.[^.]*$/, ""),
    formats: RESULTS,
    async replay(tick) {
      if (file.size > MAX_JOURNAL_BYTES)
        throw new Error(
          tr("The file is larger than the limit of {size} MiB for a journal.", { size: MAX_JOURNAL_BYTES / 2 ** 20 }),
        );
      return requestJson(`/api/replay?at=${tick}`, requestOptions);
    },
    results: () => requestJson("/api/results", requestOptions),
    fetch: ({ format, anonymous }) => request(`/api/results?format=${format}&anonymous=${anonymous}`, requestOptions),
  };
}
