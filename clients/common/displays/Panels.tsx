import { tr } from "../i18n/translate";
import { SegmentedControl } from "../ui/SegmentedControl";
import type { Panel } from "../wire";
import { Blocks } from "./Blocks";

interface Props {
  panels: Panel[];
  /** The panel to show. If no panel has this id, the first is shown. */
  shownId: string | null;
  onShow(id: string): void;
}

/** An extension's panels, shown one at a time with a switcher. */
export function Panels({ panels, shownId, onShow }: Props) {
  const shown = panels.find(({ id }) => id === shownId) ?? panels[0];
  if (!shown) return null;
  const choices = panels.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <>
      {panels.length > 1 && (
        <div class="panel-titles">
          <SegmentedControl label={tr("Panel")} choices={choices} value={shown.id} onChange={onShow} />
        </div>
      )}
      <Blocks key={shown.id} panel={shown} />
    </>
  );
}
