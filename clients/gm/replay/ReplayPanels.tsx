import { useState } from "preact/hooks";
import { Panels } from "../../common/displays/Panels";
import { tr } from "../../common/i18n/translate";
import type { ReplayProps } from "./replayState";

export function ReplayPanels({ replayState }: ReplayProps) {
  const [shownId, show] = useState<string | null>(null);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="replay-panels stack" aria-label={tr("Panels at this moment")} tabIndex={0}>
      <Panels panels={replayState.frame.value.panels ?? []} shownId={shownId} onShow={show} />
    </section>
  );
}
