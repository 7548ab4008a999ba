import { mdiFormatListBulleted } from "@mdi/js";
import { Icon } from "../../common/ui/Icon";
import type { GameProps } from "../props";
import { showSheet } from "../shell/navigation";
import { choicesOf } from "./buttons";
import "./actions.css";

const IN_ONE_ROW = 2;
const IN_TWO_ROWS = 4;

export function Actions({ phone }: Pick<GameProps, "phone">) {
  const waiting = phone.actions.outbox.waiting.value;
  // A button must not move under a thumb as it turns from dimmed to ready.
  const choices = choicesOf(phone).sort((one, other) => one.verb.localeCompare(other.verb));
  if (choices.length === 0) return null;
  const pass = choices.find(({ passes }) => passes);
  const many = choices.length > IN_ONE_ROW;
  const narrow = choices.length > IN_TWO_ROWS || (many && pass !== undefined);
  const isSent = (verb: string) => waiting.some(({ actionId }) => actionId === verb);
  return (
    <section class="actions" aria-label="Actions" data-many={many} data-narrow={narrow}>
      {choices
        .filter(({ passes }) => !passes)
        .map(({ verb, label, detail, ready, hasOthers, press }) => (
          <div key={verb} class="action-group">
            <button type="button" class="action" data-ready={ready} aria-busy={isSent(verb)} onClick={press}>
              <strong>{label}</strong> {detail && <span>{detail}</span>}
            </button>
            {hasOthers && (
              <button
                type="button"
                class="action-more"
                aria-label={`Choose a target: ${label}`}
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
