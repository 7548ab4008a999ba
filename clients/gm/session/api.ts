/** The HTTP API, as far as the console uses it. */

import { errorMessage, request, requestJson } from "../../common/connection/http";
import type {
  Command,
  CommandReply,
  RulesetCard,
  SessionCard,
  SessionCreated,
  SessionRequest,
} from "../../common/wire";
import { gameLanguage } from "../library/gameLanguage";

const sessionPath = (code: string) => `/api/sessions/${encodeURIComponent(code)}`;

export const listRulesets = (hostKey: string) => requestJson<RulesetCard[]>("/api/rulesets", { token: hostKey });

/** The library of the session's own host, whoever is looking at the session. */
export const listSessionRulesets = ({ code, token }: { code: string; token: string }, language?: string) =>
  requestJson<RulesetCard[]>(`${sessionPath(code)}/rulesets`, { token, language });

export const listSessions = (hostKey: string) => requestJson<SessionCard[]>("/api/sessions", { token: hostKey });

/**
 * The session gets the game language that was picked on this device, and the browser's time zone. A zone that the server
 * does not know must not stop a game being hosted.
 */
export function createSession(hostKey: string, wanted: SessionRequest): Promise<SessionCreated> {
  const create = (body: SessionRequest) =>
    requestJson<SessionCreated>("/api/sessions", {
      token: hostKey,
      body: { language: gameLanguage.peek(), ...body },
      slow: true,
    });
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return create({ timeZone, ...wanted }).catch((failure) =>
    errorMessage(failure).includes(timeZone) ? create(wanted) : Promise.reject(failure),
  );
}

export const sendCommand = (code: string, token: string, body: Command) =>
  requestJson<CommandReply>(`${sessionPath(code)}/commands`, { token, body });

export const deleteSession = (code: string, token: string) => request(sessionPath(code), { token, method: "DELETE" });
