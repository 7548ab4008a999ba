import { useEffect, useState } from "preact/hooks";
import type { HostCard } from "../../common/wire";
import { listHosts, readKeyHolder } from "./api";

export interface Account {
  /** The named host whose key it is, or null for the server's own key. */
  host: HostCard | null;
  /** For the server's own key, every named host. */
  hosts: HostCard[];
}

/** Whose key this is, or null until the server has said. It is read again whenever `sessionCount` changes. */
export function useAccount(hostKey: string, sessionCount?: number): Account | null {
  const [account, setAccount] = useState<Account | null>(null);
  useEffect(() => {
    if (sessionCount === undefined) return;
    readKeyHolder(hostKey)
      .then(async ({ operator, host }) => setAccount({ host, hosts: operator ? await listHosts(hostKey) : [] }))
      // The page's own polling reports a refused key or a silent server.
      .catch(() => {});
  }, [hostKey, sessionCount]);
  return account;
}
