import { mdiPause, mdiPlay, mdiStop } from "@mdi/js";
import { stageOf } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { NextGameButton } from "../evening/NextGame";
import type { ConsoleProps } from "../props";
import { RecallButton } from "../safety/RecallDialog";
import { EndRecall, startOrResume } from "../safety/RollCallPanel";
import { ScheduleNotice } from "../schedule/ScheduleNotice";
import { ClockStoppedNotice } from "./ClockStoppedNotice";
import { StartChecklist } from "./StartChecklist";

/** One button takes these forms in turn, so that it can ignore the second half of a double tap. */
const clockButtons = () =>
  ({
    lobby: { look: "signal", icon: mdiPlay, children: tr("Start the game") },
    running: { icon: mdiPause, children: trc("button", "Pause") },
    paused: { look: "signal", icon: mdiPlay, children: trc("button", "Resume") },
  }) as const;

/** The footer's buttons: start, pause, resume, end, recall and next game. */
export function StageControls(props: ConsoleProps) {
  const { host, view } = props;
  const stage = stageOf(view);
  const { problems, recall } = view.world;
  const command = (type: "pause" | "end") => () => host.command({ type });
  return (
    <footer class="console-controls stack" data-stage={stage}>
      <ClockStoppedNotice {...props} />
      {stage === "lobby" && <ScheduleNotice {...props} />}
      {stage === "lobby" && <StartChecklist {...props} />}
      <div class="row" data-crowded={Boolean(recall)}>
        {recall ? <EndRecall {...props} /> : stage !== "lobby" && <RecallButton {...props} />}
        {stage !== "ended" && (
          <Button
            {...clockButtons()[stage]}
            toggles={stage}
            disabled={stage === "lobby" && problems.length > 0}
            onClick={
              stage === "running"
                ? command("pause")
                : () => startOrResume(props, stage === "lobby" ? "start" : "resume")
            }
          />
        )}
        {(stage === "running" || stage === "paused") && (
          <ConfirmButton
            icon={mdiStop}
            question={tr("End the game now?")}
            consequence={tr("The scores as they stand decide who wins.")}
            answer={tr("End the game")}
            onConfirm={command("end")}
            alternative={{
              hint: tr("A false start? A discarded game counts for nobody."),
              answer: tr("Discard it"),
              onConfirm: () => host.command({ type: "discard", gameNumber: view.setup.gameNumber }),
            }}
          >
            {recall ? tr("End game") : trc("button: end the game", "End")}
          </ConfirmButton>
        )}
        {stage === "ended" && <NextGameButton {...props} />}
      </div>
    </footer>
  );
}
