import { mdiClose, mdiPlus } from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { tr, trn } from "../../common/i18n/translate";
import { MAX_NAME_UNITS } from "../../common/names";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import type { WantedTeam } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { resized } from "./teamRows";

/** `rows` may be longer than `count`, so that lowering the number and raising it again loses no typed name. */
interface Draft {
  rows: WantedTeam[];
  count: number;
}

interface Props extends ConsoleProps {
  maxTeams: number;
  onClose(): void;
}

export function TeamsDialog({ host, view, maxTeams, onClose }: Props) {
  const { teams, gameNumber } = view.setup;
  const unchanged: Draft = { rows: teams, count: teams.length };
  const [draft, setDraft] = host.drafts.field(`teams.${gameNumber}`, unchanged);
  const [typedCount, setTypedCount] = useState<string | null>(null);
  const [failure, setFailure] = useState<string>();
  const rows = resized(draft.rows, draft.count);
  const setRows = (changed: WantedTeam[]) =>
    setDraft({ rows: [...changed, ...draft.rows.slice(draft.count)], count: changed.length });
  const edit = (index: number, part: Partial<WantedTeam>) =>
    setRows(rows.map((row, at) => (at === index ? { ...row, ...part } : row)));
  const teamless = view.roster.filter(({ teamId }) => !rows.some(({ id }) => id === teamId)).length;

  const save = async (event: Event) => {
    event.preventDefault();
    // Another console may have removed a team since this draft was begun.
    const wanted = rows.map((row) => (teams.some(({ id }) => id === row.id) ? row : { ...row, id: undefined }));
    try {
      await host.send({ type: "set_teams", teams: wanted });
      setDraft(null);
      onClose();
    } catch (error) {
      setFailure(errorMessage(error));
    }
  };

  return (
    <Dialog title={tr("Set the teams")} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="row team-count">
          <strong class="grow">{tr("Number of teams")}</strong>
          <input
            type="number"
            inputMode="numeric"
            required
            min={1}
            max={maxTeams}
            value={typedCount ?? draft.count}
            onInput={({ currentTarget: input }) => {
              setTypedCount(input.value);
              if (input.validity.valid) setDraft({ ...draft, count: input.valueAsNumber });
            }}
            onBlur={() => setTypedCount(null)}
          />
        </label>
        <ol class="team-rows" aria-label={tr("Teams")}>
          {rows.map(({ name, color }, index) => (
            <li key={index} class="row">
              <span class="hint">{index + 1}</span>
              <input
                type="color"
                aria-label={tr("Colour of team {number}", { number: index + 1 })}
                title={color ? undefined : tr("Chosen for you when you save")}
                data-automatic={!color}
                value={color ?? "#888888"}
                onInput={(event) => edit(index, { color: event.currentTarget.value })}
              />
              <input
                aria-label={tr("Name of team {number}", { number: index + 1 })}
                required
                maxLength={MAX_NAME_UNITS}
                value={name}
                onInput={(event) => edit(index, { name: event.currentTarget.value })}
              />
              <Button
                look="quiet"
                icon={mdiClose}
                label={tr("Remove team {number}", { number: index + 1 })}
                disabled={rows.length === 1}
                onClick={() => setRows(rows.filter((_, at) => at !== index))}
              />
            </li>
          ))}
        </ol>
        <Button
          icon={mdiPlus}
          disabled={rows.length >= maxTeams}
          onClick={() => setDraft({ rows, count: rows.length + 1 })}
        >
          {tr("Add a team")}
        </Button>
        <div class="dialog-foot stack">
          {teamless > 0 && (
            <Notice>
              {trn(
                "{count} player will be moved to the smallest teams.",
                "{count} players will be moved to the smallest teams.",
                teamless,
              )}
            </Notice>
          )}
          {failure && <Notice tone="danger">{failure}</Notice>}
          <div class="dialog-answers">
            <Button
              onClick={() => {
                setDraft(null);
                onClose();
              }}
            >
              {tr("Discard")}
            </Button>
            <Button look="primary" submit>
              {trn("Save {count} team", "Save {count} teams", rows.length)}
            </Button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
