import { useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Splash } from "../../common/ui/Splash";
import { HostKeyForm } from "../home/HostKeyForm";
import { PolledSosBanners } from "../home/SosBanners";
import { readRuleset, UNKNOWN_REVISION } from "../library/rulesets";
import { goTo } from "../route";
import { NEW_GAME } from "./drafts";

async function load(hostKey: string, id: string) {
  // Most hosts never write a game, so CodeMirror is fetched only now.
  const [{ Editor }, saved] = await Promise.all([
    import("./Editor"),
    id === NEW_GAME
      ? import("./starter.yaml?raw").then((file) => ({ source: file.default, revision: UNKNOWN_REVISION }))
      : readRuleset(hostKey, id),
  ]);
  return { Editor, saved };
}

export function EditorPage({ hostKey, id }: { hostKey: string; id: string }) {
  const [loaded, setLoaded] = useState<Awaited<ReturnType<typeof load>> | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  useEffect(() => void load(hostKey, id).then(setLoaded, setFailure), [hostKey, id]);

  if (loaded) {
    return (
      <div class="editor-page">
        <PolledSosBanners hostKey={hostKey} />
        <loaded.Editor hostKey={hostKey} id={id} saved={loaded.saved} />
      </div>
    );
  }
  if (!failure) return <Splash title={tr("Opening the editor…")} />;
  if (failure instanceof RefusalError && [401, 403].includes(failure.status)) return <HostKeyForm refused />;
  return (
    <Splash title={tr("The editor cannot open")}>
      <p>{failure instanceof RefusalError ? errorMessage(failure) : tr("Check your connection, then try again.")}</p>
      <Button onClick={() => location.reload()}>{tr("Try again")}</Button>
      <Button onClick={() => goTo(null)}>{tr("Back to all games")}</Button>
    </Splash>
  );
}
