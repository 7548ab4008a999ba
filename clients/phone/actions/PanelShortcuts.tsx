import { mdiArrowLeft, mdiTableEye } from "@mdi/js";
import { useState } from "preact/hooks";
import { Panels } from "../../common/displays/Panels";
import type { PhoneView } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { panelId, showPanel } from "../shell/navigation";
import { TurnBar } from "../shell/TurnBar";

/** More than this leave no room for icons. */
const FEW = 3;

/** The game's panels, over a form that keeps its answers meanwhile. */
export function Lookups({ view, backTo }: { view: PhoneView; backTo: string }) {
  const [looking, setLooking] = useState(false);
  const { panels = [] } = view.world;
  if (panels.length === 0) return null;
  const look = (id: string) => {
    showPanel(id);
    setLooking(true);
  };
  return (
    <div class="lookups">
      {panels.map(({ id, title }) => (
        <Button key={id} look="quiet" icon={panels.length <= FEW ? mdiTableEye : undefined} onClick={() => look(id)}>
          {title}
        </Button>
      ))}
      {looking && (
        <Dialog title={(panels.length === 1 && panels[0]?.title) || "Info"} onClose={() => setLooking(false)}>
          <TurnBar view={view} />
          <Panels panels={panels} shownId={panelId.value} onShow={showPanel} />
          <footer class="dialog-foot stack">
            <Button large icon={mdiArrowLeft} onClick={() => setLooking(false)}>
              <span class="one-line">Back to {backTo}</span>
            </Button>
          </footer>
        </Dialog>
      )}
    </div>
  );
}
