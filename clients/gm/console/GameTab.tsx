import { Blocks } from "../../common/displays/Blocks";
import { stageOf } from "../../common/game/view";
import { PANELS_BY_STAGE } from "../panels/panelsByStage";
import type { ConsoleProps } from "../props";
import { RollCallPanel } from "../safety/RollCallPanel";
import { Collapsible } from "../ui/Collapsible";

/** The panels that `PANELS_BY_STAGE` lists for the current stage, then those of the game's extensions. */
export function GameTab(props: ConsoleProps) {
  return (
    <>
      {props.view.world.recall && <RollCallPanel {...props} />}
      {PANELS_BY_STAGE[stageOf(props.view)]
        .filter(({ when }) => when?.(props) ?? true)
        .map(({ Panel, title, collapsed }) => (
          <Collapsible key={title()} title={title()} collapsed={collapsed}>
            <Panel {...props} />
          </Collapsible>
        ))}
      {props.view.world.panels?.map((panel) => (
        <Collapsible key={`panel ${panel.id}`} title={panel.title} collapsed={stageOf(props.view) === "lobby"}>
          <Blocks panel={panel} />
        </Collapsible>
      ))}
    </>
  );
}
