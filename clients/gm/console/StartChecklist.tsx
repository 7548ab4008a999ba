import { mdiAlert, mdiCheckCircle, mdiChevronRight, mdiCloseCircle } from "@mdi/js";
import { useState } from "preact/hooks";
import { expectsSilence } from "../../common/game/view";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { ConsoleProps } from "../props";
import { draftWarnings, type QuickFix, startWarnings } from "./startWarnings";
import type { Tab } from "./uiState";

/** A summary line above the Start button, which opens the full checklist of problems and warnings. */
export function StartChecklist({ host, view }: ConsoleProps) {
  const [open, setOpen] = useState(false);
  const { problems } = view.world;
  const warnings = [...startWarnings(view), ...draftWarnings({ host, view })];
  const allClear = expectsSilence(view) ? tr("Everything is ready") : tr("Every phone is online, with good GPS");
  const [first = allClear, ...rest] = [...problems.map(({ message }) => message), ...warnings.map(({ text }) => text)];
  const [tone, icon] = problems.length
    ? ["danger", mdiCloseCircle]
    : warnings.length
      ? ["warning", mdiAlert]
      : ["accent", mdiCheckCircle];
  const goTo = (tab: Tab) => {
    setOpen(false);
    host.ui.openTab(tab);
  };
  const showPlayer = (playerId: string) => {
    setOpen(false);
    host.showPlayer(playerId);
  };
  const apply = (quickFix: QuickFix) => {
    setOpen(false);
    return quickFix.apply(host);
  };
  return (
    <>
      <button type="button" class="checklist-summary row" data-tone={tone} onClick={() => setOpen(true)}>
        <Icon path={icon} label={tr("Checklist:")} />
        <span class="checklist-summary-first grow">{first}</span>{" "}
        {rest.length > 0 && <span class="hint">{trn("+{count} more", "+{count} more", rest.length)}</span>}
        <Icon path={mdiChevronRight} />
      </button>
      {open && (
        <Dialog title={tr("Before you start")} onClose={() => setOpen(false)}>
          <ul class="checklist" aria-label={tr("Checklist")}>
            {problems.map(({ code, message }) => (
              <li key={message} data-tone="danger">
                <Icon path={mdiCloseCircle} label={tr("Stops the start:")} />
                <div class="row">
                  <strong class="grow">{message}</strong>
                  <Button onClick={() => goTo(code === "players" ? "people" : "game")}>
                    {trc("button: put a problem right", "Fix")}
                  </Button>
                </div>
              </li>
            ))}
            {warnings.map(({ text, advice, players, quickFixes = [] }) => (
              <li key={advice} data-tone="warning">
                <Icon path={mdiAlert} label={tr("Worth a look:")} />
                <div>
                  <strong>{text}</strong>
                  <p class="hint">{advice}</p>
                  <div class="chips">
                    {players.map(({ id, name }) => (
                      <button key={id} type="button" class="chip" onClick={() => showPlayer(id)}>
                        <span class="one-line">{name}</span>
                      </button>
                    ))}
                    {quickFixes.map((quickFix) => (
                      <Button key={quickFix.label} onClick={() => apply(quickFix)}>
                        {quickFix.label}
                      </Button>
                    ))}
                  </div>
                </div>
              </li>
            ))}
            {problems.length === 0 && (
              <li data-tone="accent">
                <Icon path={mdiCheckCircle} />
                <strong>
                  {warnings.length
                    ? tr("None of this stops you starting.")
                    : expectsSilence(view)
                      ? tr("Everything is ready. You can start.")
                      : tr("Every phone is online, with good GPS. You can start.")}
                </strong>
              </li>
            )}
          </ul>
        </Dialog>
      )}
    </>
  );
}
