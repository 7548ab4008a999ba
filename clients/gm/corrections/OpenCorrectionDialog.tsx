import type { FunctionComponent } from "preact";
import type { DeskProps } from "../props";
import { ClockRuling, PhaseRuling } from "./GameDialogs";
import { GivingRuling, PlacingRuling, RemovingRuling, TakingRuling } from "./ItemDialogs";
import { ActionRuling, PositionRuling, TeamRuling } from "./PlayerDialogs";
import type { Matter } from "./pendingCorrection";
import type { MatterProps } from "./props";
import { AddedRuling, StepRuling } from "./RoundDialogs";
import { StateRuling } from "./StateDialog";
import { Undoing } from "./UndoDialog";
import "./corrections.css";

const DIALOGS: { [About in Matter["about"]]: FunctionComponent<MatterProps<About>> } = {
  state: StateRuling,
  team: TeamRuling,
  position: PositionRuling,
  action: ActionRuling,
  giving: GivingRuling,
  taking: TakingRuling,
  placing: PlacingRuling,
  removing: RemovingRuling,
  clock: ClockRuling,
  phase: PhaseRuling,
  step: StepRuling,
  added: AddedRuling,
  line: Undoing,
};

export function RefereeDialog({ gm, view }: DeskProps) {
  const matter = gm.referee.matter.value;
  if (!matter) return null;
  const Shown = DIALOGS[matter.about] as FunctionComponent<DeskProps & { matter: Matter }>;
  return <Shown gm={gm} view={view} matter={matter} />;
}
