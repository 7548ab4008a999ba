import { mdiPause, mdiPlay, mdiStop } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { NextGameButton } from "../evening/NextGame";
import type { DeskProps } from "../props";
import { RecallButton } from "../safety/RecallDialog";
import { EndRecall, playOn } from "../safety/RollCallPanel";
import { Holdup } from "./ClockStoppedNotice";
import { Readiness } from "./StartChecklist";

/** The buttons that move the evening on. */
export function Controls(props: DeskProps) {
  const { gm, view } = props;
  const stage = stageOf(view);
  const { problems, recall } = view.world;
  const command = (type: "pause" | "end") => () => gm.command({ type });
  return (
    <footer class="desk-controls stack">
      <Holdup {...props} />
      {stage === "lobby" && <Readiness {...props} />}
      <div class="row" data-crowded={Boolean(recall)}>
        {recall ? <EndRecall {...props} /> : stage !== "lobby" && <RecallButton {...props} />}
        {stage === "lobby" && (
          <Button look="signal" icon={mdiPlay} disabled={problems.length > 0} onClick={() => playOn(props, "start")}>
            Start the game
          </Button>
        )}
        {stage === "running" && (
          <Button icon={mdiPause} onClick={command("pause")}>
            Pause
          </Button>
        )}
        {stage === "paused" && (
          <Button look="signal" icon={mdiPlay} onClick={() => playOn(props, "resume")}>
            Resume
          </Button>
        )}
        {(stage === "running" || stage === "paused") && (
          <ConfirmButton
            icon={mdiStop}
            question="End the game now?"
            consequence="The scores as they stand decide who wins."
            answer="End the game"
            onConfirm={command("end")}
          >
            {recall ? "End game" : "End"}
          </ConfirmButton>
        )}
        {stage === "ended" && <NextGameButton {...props} />}
      </div>
    </footer>
  );
}
