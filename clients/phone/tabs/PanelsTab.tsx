import { Panels } from "../../common/displays/Panels";
import type { GameProps } from "../props";
import { panelId, showPanel } from "../shell/navigation";
import { Page } from "../shell/Page";

export function PanelsTab({ view }: GameProps) {
  return (
    <Page>
      <Panels panels={view.world.panels ?? []} shownId={panelId.value} onShow={showPanel} />
    </Page>
  );
}
