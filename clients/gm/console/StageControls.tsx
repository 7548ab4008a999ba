import { mdiPause, mdiPlay, mdiStop } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { NextGameButton } from "../evening/NextGame";
import type { ConsoleProps } from "../props";
import { RecallButton } from "../safety/RecallDialog";
import { EndRecall, startOrResume } from "../safety/RollCallPanel";
import { ClockStoppedNotice } from "./ClockStoppedNotice";
import { StartChecklist } from "./StartChecklist";

/** The footer's buttons: start, pause, resume, end, recall and next game. */
export function StageControls(props: ConsoleProps) {
  const { host, view } = props;
  const stage = stageOf(view);
  const { problems, recall } = view.world;
  const command = (type: "pause" | "end") => () => host.command({ type });
  return (
    <footer class="console-controls stack" data-stage={stage}>
      <ClockStoppedNotice {...props} />
      {stage === "lobby" && <StartChecklist {...props} />}
      <div class="row" data-crowded={Boolean(recall)}>
        {recall ? <EndRecall {...props} /> : stage !== "lobby" && <RecallButton {...props} />}
        {stage === "lobby" && (
          <Button
            look="signal"
            icon={mdiPlay}
            disabled={problems.length > 0}
            onClick={() => startOrResume(props, "start")}
          >
            Start the game
          </Button>
        )}
        {stage === "running" && (
          <Button icon={mdiPause} onClick={command("pause")}>
            Pause
          </Button>
        )}
        {stage === "paused" && (
          <Button look="signal" icon={mdiPlay} onClick={() => startOrResume(props, "resume")}>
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
