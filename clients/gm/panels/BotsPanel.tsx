import { mdiMinus, mdiPlus } from "@mdi/js";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import type { ConsoleProps } from "../props";
import { BotTuning } from "./BotTuning";

export function BotsPanel({ host, view }: ConsoleProps) {
  return (
    <>
      {view.setup.botClasses.map((botClass) => {
        const { id: classId, name, description, minCount, maxCount } = botClass;
        const bots = view.roster.filter((entry) => entry.classId === classId);
        const newest = bots.at(-1);
        return (
          <section key={classId} class="stack" aria-label={name}>
            <div class="row">
              <div class="grow">
                <h3>{name}</h3>
                <p class="hint">{description}</p>
              </div>
              <Button
                icon={mdiMinus}
                label={tr("One {bot} fewer", { bot: name })}
                disabled={bots.length <= minCount}
                onClick={() => newest && host.command({ type: "remove_bot", playerId: newest.id })}
              />
              <output class="bot-count">{bots.length}</output>
              <Button
                icon={mdiPlus}
                label={tr("One {bot} more", { bot: name })}
                disabled={maxCount !== null && bots.length >= maxCount}
                onClick={() => host.command({ type: "add_bots", classId, count: 1 })}
              />
            </div>
            {bots.length > 0 && <BotTuning host={host} botClass={botClass} />}
          </section>
        );
      })}
    </>
  );
}
