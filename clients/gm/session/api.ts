/** The HTTP API, as far as the console uses it. */

import { request, requestJson } from "../../common/connection/http";
import type {
  Command,
  CommandReply,
  RulesetCard,
  SessionCard,
  SessionCreated,
  SessionRequest,
} from "../../common/wire";

const sessionPath = (code: string) => `/api/sessions/${encodeURIComponent(code)}`;

export const listRulesets = () => requestJson<RulesetCard[]>("/api/rulesets");

export const listSessions = (hostKey: string) => requestJson<SessionCard[]>("/api/sessions", { token: hostKey });

export const createSession = (hostKey: string, body: SessionRequest) =>
  requestJson<SessionCreated>("/api/sessions", { token: hostKey, body, slow: true });

export const sendCommand = (code: string, token: string, body: Command) =>
  requestJson<CommandReply>(`${sessionPath(code)}/commands`, { token, body });

export const deleteSession = (code: string, token: string) => request(sessionPath(code), { token, method: "DELETE" });
