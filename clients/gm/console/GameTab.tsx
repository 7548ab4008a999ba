import { Blocks } from "../../common/displays/Blocks";
import { stageOf } from "../../common/game/view";
import { PANELS } from "../panels/panelsByStage";
import type { DeskProps } from "../props";
import { RollCallPanel } from "../safety/RollCallPanel";
import { Fold } from "../ui/Collapsible";

export function GameTab(props: DeskProps) {
  return (
    <>
      {props.view.world.recall && <RollCallPanel {...props} />}
      {PANELS[stageOf(props.view)]
        .filter(({ when }) => when?.(props) ?? true)
        .map(({ Panel, title, folded }) => (
          <Fold key={title} title={title} folded={folded}>
            <Panel {...props} />
          </Fold>
        ))}
      {props.view.world.panels?.map((panel) => (
        <Fold key={`panel ${panel.id}`} title={panel.title} folded={stageOf(props.view) === "lobby"}>
          <Blocks panel={panel} />
        </Fold>
      ))}
    </>
  );
}
