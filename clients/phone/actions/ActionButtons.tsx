import { mdiFormatListBulleted } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { showSheet } from "../shell/navigation";
import { actionButtonsOf } from "./buttons";
import "./actions.css";

const MAX_IN_ONE_ROW = 2;
const MAX_IN_TWO_ROWS = 4;

export function ActionButtons({ phone }: Pick<GameProps, "phone">) {
  const waiting = phone.actions.outbox.waiting.value;
  // Sorted by verb, so that a button does not move when it changes from dimmed to ready.
  const buttons = actionButtonsOf(phone).sort((one, other) => one.verb.localeCompare(other.verb));
  if (buttons.length === 0) return null;
  const pass = buttons.find(({ passes }) => passes);
  const many = buttons.length > MAX_IN_ONE_ROW;
  const narrow = buttons.length > MAX_IN_TWO_ROWS || (many && pass !== undefined);
  const isSent = (verb: string) => waiting.some(({ actionId }) => actionId === verb);
  return (
    <section class="actions" aria-label={tr("Actions")} data-many={many} data-narrow={narrow}>
      {buttons
        .filter(({ passes }) => !passes)
        .map(({ verb, label, detail, ready, asks, hasOthers, press }) => (
          <div key={verb} class="action-group">
            <button
              type="button"
              class="action"
              data-ready={ready}
              data-asks={asks}
              aria-busy={isSent(verb)}
              onClick={press}
            >
              <strong>{label}</strong> {detail && <span>{detail}</span>}
            </button>
            {hasOthers && (
              <button
                type="button"
                class="action-more"
                aria-label={tr("Choose a target: {action}", { action: label })}
                onClick={() => showSheet({ kind: "targets", verb })}
              >
                <Icon path={mdiFormatListBulleted} />
              </button>
            )}
          </div>
        ))}
      {pass && (
        <button type="button" class="action-pass" disabled={!pass.ready || isSent(pass.verb)} onClick={pass.press}>
          {pass.label}
        </button>
      )}
    </section>
  );
}
