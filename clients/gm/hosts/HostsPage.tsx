import { useEffect, useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Splash } from "../../common/ui/Splash";

/** Loads the operator's page, which most consoles never open. */
export function HostsPage({ hostKey }: { hostKey: string }) {
  const [loaded, setLoaded] = useState<typeof import("./Hosts") | "failed">();
  useEffect(() => void import("./Hosts").then(setLoaded, () => setLoaded("failed")), []);
  if (loaded !== "failed") return loaded ? <loaded.Hosts hostKey={hostKey} /> : null;
  return (
    <Splash title="The hosts cannot be shown">
      <p>Check your connection, then try again.</p>
      <Button onClick={() => location.reload()}>Try again</Button>
    </Splash>
  );
}
