import { mdiArrowLeft, mdiTableEye } from "@mdi/js";
import { useState } from "preact/hooks";
import { Panels } from "../../common/displays/Panels";
import type { PhoneView } from "../../common/game/view";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { panelId, showPanel } from "../shell/navigation";
import { TurnBar } from "../shell/TurnBar";

/** With more panels than this, the buttons have no room for icons. */
const MAX_PANELS_WITH_ICONS = 3;

/** Buttons that open the game's panels above a form, which keeps its answers meanwhile. */
export function PanelShortcuts({ view, backTo }: { view: PhoneView; backTo: string }) {
  const [looking, setLooking] = useState(false);
  const { panels = [] } = view.world;
  if (panels.length === 0) return null;
  const look = (id: string) => {
    showPanel(id);
    setLooking(true);
  };
  return (
    <div class="panel-shortcuts">
      {panels.map(({ id, title }) => (
        <Button
          key={id}
          look="quiet"
          icon={panels.length <= MAX_PANELS_WITH_ICONS ? mdiTableEye : undefined}
          onClick={() => look(id)}
        >
          {title}
        </Button>
      ))}
      {looking && (
        <Dialog title={(panels.length === 1 && panels[0]?.title) || tr("Info")} onClose={() => setLooking(false)}>
          <TurnBar view={view} />
          <Panels panels={panels} shownId={panelId.value} onShow={showPanel} />
          <footer class="dialog-foot stack">
            <Button large icon={mdiArrowLeft} onClick={() => setLooking(false)}>
              <span class="one-line">{tr("Back to {action}", { action: backTo })}</span>
            </Button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
