import type { FunctionComponent } from "preact";
import type { ConsoleProps } from "../props";
import { GiveCardDialog, TakeCardDialog } from "./CardDialogs";
import { ClockDialog, PhaseDialog } from "./GameDialogs";
import { GiveItemDialog, PlaceItemDialog, RemoveItemDialog, TakeItemDialog } from "./ItemDialogs";
import { ActionDialog, PositionDialog, TeamDialog } from "./PlayerDialogs";
import type { CorrectionRequest } from "./pendingCorrection";
import type { CorrectionProps } from "./props";
import { ExtensionCorrectionDialog, SkipStepDialog } from "./RoundDialogs";
import { StateDialog } from "./StateDialog";
import { UndoDialog } from "./UndoDialog";
import "./corrections.css";

const DIALOGS: { [About in CorrectionRequest["about"]]: FunctionComponent<CorrectionProps<About>> } = {
  state: StateDialog,
  team: TeamDialog,
  position: PositionDialog,
  action: ActionDialog,
  giving: GiveItemDialog,
  taking: TakeItemDialog,
  dealing: GiveCardDialog,
  discarding: TakeCardDialog,
  placing: PlaceItemDialog,
  removing: RemoveItemDialog,
  clock: ClockDialog,
  phase: PhaseDialog,
  step: SkipStepDialog,
  added: ExtensionCorrectionDialog,
  line: UndoDialog,
};

/** Shows the dialog for the pending correction, if there is one. */
export function OpenCorrectionDialog({ host, view }: ConsoleProps) {
  const request = host.pendingCorrection.request.value;
  if (!request) return null;
  const Shown = DIALOGS[request.about] as FunctionComponent<ConsoleProps & { request: CorrectionRequest }>;
  return <Shown host={host} view={view} request={request} />;
}
