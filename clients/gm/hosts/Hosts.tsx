import { mdiArrowLeft, mdiPlus } from "@mdi/js";
import { useCallback, useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { Drafts } from "../../common/device/drafts";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { Toasts } from "../../common/ui/Toasts";
import { Toaster } from "../../common/ui/toaster";
import type { HostCard, HostRequest, HostWithKey } from "../../common/wire";
import { PolledSosBanners } from "../home/SosBanners";
import { goTo } from "../route";
import { addHost, changeHost, eraseHost, listHosts, renewHost, withdrawHost } from "./api";
import { HostForm } from "./HostForm";
import { HostLinkDialog } from "./HostLinkDialog";
import { HostRow } from "./HostRow";
import "./hosts.css";

const REFRESH_MS = 10_000;
/** With more hosts than this, the page has a search field. */
const MAX_UNSEARCHED = 8;

const inListOrder = (a: HostCard, b: HostCard) =>
  Number(a.withdrawnAt !== null) - Number(b.withdrawnAt !== null) || a.name.localeCompare(b.name);

/** The operator's page: making, changing, renewing and withdrawing named hosts. */
export function Hosts({ hostKey }: { hostKey: string }) {
  const [hosts, setHosts] = useState<HostCard[] | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [editing, setEditing] = useState<HostCard | "new" | null>(null);
  const [issued, setIssued] = useState<HostWithKey | null>(null);
  const [search, setSearch] = useState("");
  const [toaster] = useState(() => new Toaster());
  const [drafts] = useState(() => new Drafts("hosts"));
  const load = useCallback(
    () =>
      listHosts(hostKey).then((cards) => {
        setHosts(cards.sort(inListOrder));
        setFailure(null);
      }, setFailure),
    [hostKey],
  );
  useEffect(() => {
    load();
    const timer = setInterval(() => document.hidden || load(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [load]);

  if (failure instanceof RefusalError && [401, 403].includes(failure.status)) {
    return (
      <Splash title={tr("This page is the operator's")}>
        <p>{tr("Only the server's own key can manage hosts.")}</p>
        <Button onClick={() => goTo(null)}>{tr("Back to all games")}</Button>
      </Splash>
    );
  }

  const thenReload = (call: Promise<unknown>) => call.then(load, (error) => toaster.show(errorMessage(error), "error"));
  const save = async (wanted: HostRequest) => {
    if (editing === "new") setIssued(await addHost(hostKey, wanted));
    else if (editing) await changeHost(hostKey, editing.id, wanted);
    load();
  };
  const shown = hosts?.filter(({ name }) => name.toLowerCase().includes(search.trim().toLowerCase()));
  return (
    <main class="home hosts">
      <PolledSosBanners hostKey={hostKey} />
      <header class="row">
        <Button look="quiet" icon={mdiArrowLeft} label={tr("All games")} onClick={() => goTo(null)} />
        <h1 class="grow">{tr("Hosts")}</h1>
        <Button look="primary" icon={mdiPlus} onClick={() => setEditing("new")}>
          {tr("Add a host")}
        </Button>
      </header>
      <p>
        {tr(
          "Give each leader a link of their own. A host sees only their own sessions, players and saved games. Your key still opens everything.",
        )}
      </p>
      {failure !== null && <Notice tone="danger">{errorMessage(failure)}</Notice>}
      {hosts?.length === 0 && <p class="card hint">{tr("There are no other hosts yet.")}</p>}
      {hosts && (hosts.length > MAX_UNSEARCHED || search) && (
        <input
          type="search"
          aria-label={tr("Find a host")}
          placeholder={tr("Find a host")}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      <ul class="stack" aria-label={tr("Hosts")}>
        {shown?.map((host) => (
          <HostRow
            key={host.id}
            host={host}
            onEdit={() => setEditing(host)}
            onRenew={() => thenReload(renewHost(hostKey, host.id).then(setIssued))}
            onWithdraw={() => thenReload(withdrawHost(hostKey, host.id))}
            onErase={() => thenReload(eraseHost(hostKey, host.id))}
          />
        ))}
      </ul>
      {editing && (
        <HostForm
          host={editing === "new" ? null : editing}
          drafts={drafts}
          save={save}
          onClose={() => setEditing(null)}
        />
      )}
      {issued && <HostLinkDialog host={issued} onClose={() => setIssued(null)} />}
      <Toasts toaster={toaster} />
    </main>
  );
}
