/** HTTP calls about named hosts. All but the first need the server's own key. */

import { request, requestJson } from "../../common/connection/http";
import type { HostCard, HostChange, HostRequest, HostWithKey, KeyHolder } from "../../common/wire";

const pathOf = (id: string) => `/api/hosts/${encodeURIComponent(id)}`;

export const readKeyHolder = (token: string) => requestJson<KeyHolder>("/api/host", { token });

export const listHosts = (token: string) => requestJson<HostCard[]>("/api/hosts", { token });

export const addHost = (token: string, body: HostRequest) => requestJson<HostWithKey>("/api/hosts", { token, body });

export const changeHost = (token: string, id: string, body: HostChange) =>
  requestJson<HostCard>(pathOf(id), { token, method: "PATCH", body });

export const renewHost = (token: string, id: string) =>
  requestJson<HostWithKey>(`${pathOf(id)}/renew`, { token, method: "POST" });

export const withdrawHost = (token: string, id: string) => request(pathOf(id), { token, method: "DELETE" });

export const eraseHost = (token: string, id: string) =>
  request(`${pathOf(id)}?erase=true`, { token, method: "DELETE" });
