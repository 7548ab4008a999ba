import { useEffect, useState } from "preact/hooks";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Splash } from "../../common/ui/Splash";

/** Loads the operator's page, which most consoles never open. */
export function HostsPage({ hostKey }: { hostKey: string }) {
  const [loaded, setLoaded] = useState<typeof import("./Hosts") | "failed">();
  useEffect(() => void import("./Hosts").then(setLoaded, () => setLoaded("failed")), []);
  if (loaded !== "failed") return loaded ? <loaded.Hosts hostKey={hostKey} /> : null;
  return (
    <Splash title={tr("The hosts cannot be shown")}>
      <p>{tr("Check your connection, then try again.")}</p>
      <Button onClick={() => location.reload()}>{tr("Try again")}</Button>
    </Splash>
  );
}
