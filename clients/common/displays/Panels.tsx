import type { Panel } from "../drawing";
import { Segments } from "../ui/SegmentedControl";
import { Blocks } from "./Blocks";

interface Props {
  panels: Panel[];
  /** The first, if this one is not there. */
  shownId: string | null;
  onShow(id: string): void;
}

/** One at a time. */
export function Panels({ panels, shownId, onShow }: Props) {
  const shown = panels.find(({ id }) => id === shownId) ?? panels[0];
  if (!shown) return null;
  const choices = panels.map(({ id, title }) => ({ value: id, label: title }));
  return (
    <>
      {panels.length > 1 && (
        <div class="panel-titles">
          <Segments label="Panel" choices={choices} value={shown.id} onChange={onShow} />
        </div>
      )}
      <Blocks key={shown.id} panel={shown} />
    </>
  );
}
