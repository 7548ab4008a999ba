import { mdiAlert, mdiCheckCircle, mdiChevronRight, mdiCloseCircle } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { DeskProps } from "../props";
import { cautionsOf, type Remedy } from "./startWarnings";
import type { Tab } from "./uiState";

const ALL_WELL = "Every phone is online, with good GPS";

/** One line above the Start button, which opens the whole checklist. */
export function Readiness({ gm, view }: DeskProps) {
  const [open, setOpen] = useState(false);
  const { problems } = view.world;
  const cautions = cautionsOf(view);
  const [first = ALL_WELL, ...rest] = [...problems.map(({ message }) => message), ...cautions.map(({ text }) => text)];
  const [tone, icon] = problems.length
    ? ["danger", mdiCloseCircle]
    : cautions.length
      ? ["warning", mdiAlert]
      : ["accent", mdiCheckCircle];
  const goTo = (tab: Tab) => {
    setOpen(false);
    gm.desk.open(tab);
  };
  const lookAt = (playerId: string) => {
    setOpen(false);
    gm.lookAt(playerId);
  };
  const apply = (remedy: Remedy) => {
    setOpen(false);
    return remedy.carryOut(gm);
  };
  return (
    <>
      <button type="button" class="readiness row" data-tone={tone} onClick={() => setOpen(true)}>
        <Icon path={icon} label="Checklist:" />
        <span class="readiness-first grow">{first}</span>{" "}
        {rest.length > 0 && <span class="hint">+{rest.length} more</span>}
        <Icon path={mdiChevronRight} />
      </button>
      {open && (
        <Dialog title="Before you start" onClose={() => setOpen(false)}>
          <ul class="checklist" aria-label="Checklist">
            {problems.map(({ code, message }) => (
              <li key={message} data-tone="danger">
                <Icon path={mdiCloseCircle} label="Stops the start:" />
                <div class="row">
                  <strong class="grow">{message}</strong>
                  <Button onClick={() => goTo(code === "players" ? "people" : "game")}>Fix</Button>
                </div>
              </li>
            ))}
            {cautions.map(({ text, advice, players, remedies = [] }) => (
              <li key={advice} data-tone="warning">
                <Icon path={mdiAlert} label="Worth a look:" />
                <div>
                  <strong>{text}</strong>
                  <p class="hint">{advice}</p>
                  <div class="chips">
                    {players.map(({ id, name }) => (
                      <button key={id} type="button" class="chip" onClick={() => lookAt(id)}>
                        <span class="one-line">{name}</span>
                      </button>
                    ))}
                    {remedies.map((remedy) => (
                      <Button key={remedy.label} onClick={() => apply(remedy)}>
                        {remedy.label}
                      </Button>
                    ))}
                  </div>
                </div>
              </li>
            ))}
            {problems.length === 0 && (
              <li data-tone="accent">
                <Icon path={mdiCheckCircle} />
                <strong>{cautions.length ? "None of this stops you starting." : `${ALL_WELL}. You can start.`}</strong>
              </li>
            )}
          </ul>
        </Dialog>
      )}
    </>
  );
}
