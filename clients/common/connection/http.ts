import { language as appLanguage } from "../i18n/language";
import { tr } from "../i18n/translate";
import type { Refusal } from "../wire";

const TIMEOUT_MS = 15_000;
const UPLOAD_TIMEOUT_MS = 120_000;

/** A refusal from the server, or no answer at all (code `unreachable`). The message can be shown to the user. */
export class RefusalError extends Error implements Refusal {
  readonly code: string;
  readonly details: Record<string, unknown>;

  constructor(
    readonly status: number,
    refusal: Refusal,
  ) {
    super(refusal.message);
    this.code = refusal.code;
    this.details = refusal.details;
  }
}

export interface RequestOptions {
  /** By default POST with a body, and GET without. */
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  token?: string;
  /** A Blob is sent as raw bytes, and anything else as JSON. */
  body?: unknown;
  /** For a request that takes the server a long time: it gets the same timeout as an upload. */
  slow?: boolean;
  /** For a request whose length grows with a journal's: only the server's own limit applies. */
  unlimited?: boolean;
  /** The language of the answer, if not the app's. */
  language?: string;
}

/** Resolves only with a successful response; anything else is thrown as `RefusalError`. */
export async function request(
  path: string,
  { method, token, body, slow, unlimited, language = appLanguage }: RequestOptions = {},
): Promise<Response> {
  const headers: Record<string, string> = { "Accept-Language": language };
  if (token) headers.Authorization = `Bearer ${token}`;
  const isFile = body instanceof Blob;
  if (body !== undefined) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";

  const timeout = new AbortController();
  const timer = unlimited
    ? undefined
    : setTimeout(() => timeout.abort(), isFile || slow ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS);
  const response = await fetch(path, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: isFile ? body : JSON.stringify(body),
    signal: timeout.signal,
  }).catch(() => null);
  clearTimeout(timer);
  if (response?.ok) return response;

  // When the server is down, a tunnel or proxy may answer with a body that is not in our error format.
  const answer = await response?.json().catch(() => null);
  const message = tr("The server is not answering. Check your connection, then try again.");
  throw new RefusalError(
    response?.status ?? 0,
    answer?.error?.message ? answer.error : { code: "unreachable", message, details: {} },
  );
}

export async function requestJson<T>(path: string, options?: RequestOptions): Promise<T> {
  return (await request(path, options)).json();
}

export function errorMessage(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
