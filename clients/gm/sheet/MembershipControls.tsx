import { mdiAccountRemoveOutline, mdiPencilOutline, mdiRun, mdiSeatOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { formatNames } from "../../common/format";
import { stageOf } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { MAX_NAME_UNITS } from "../../common/names";
import { Button } from "../../common/ui/Button";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import { Field, useDraft } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import { MAX_TEAM_BUTTONS, TeamSelect } from "../people/TeamSelect";
import { NewPhoneButton } from "./NewPhoneButton";
import { PersonalLinkButton } from "./PersonalLinkButton";
import type { SheetProps } from "./PlayerSheet";

/** Controls for a player's team and name, and to bench them, remove them or move them to another phone. */
export function MembershipControls(props: SheetProps) {
  const { host, view, entry } = props;
  const { id: playerId, name, isBot, benched, companions = [] } = entry;
  const [teamId, setDraft] = useDraft(entry.teamId ?? "");
  const [renaming, setRenaming] = useState(false);

  const assign = async (wanted: string) => {
    setDraft(wanted);
    if (!(await host.command({ type: "assign", playerIds: [playerId], teamId: wanted }))) setDraft(null);
  };
  const teams = view.setup.teams.map(({ id, name }) => ({ value: id, label: name }));
  const allNames = formatNames([name, ...companions], Infinity);
  return (
    <>
      {teams.length > 1 &&
        stageOf(view) === "lobby" &&
        (teams.length > MAX_TEAM_BUTTONS ? (
          <TeamSelect label={tr("Team")} teams={view.setup.teams} value={teamId} onChange={assign} />
        ) : (
          <SegmentedControl label={tr("Team")} choices={teams} value={teamId} onChange={assign} />
        ))}
      <div class="sheet-actions">
        <Button icon={mdiPencilOutline} onClick={() => setRenaming(true)}>
          {tr("Rename")}
        </Button>
        {isBot && stageOf(view) !== "lobby" ? (
          <ConfirmButton
            icon={mdiAccountRemoveOutline}
            question={tr("Remove {name}?", { name })}
            consequence={tr("This bot leaves the game for good, with its score.")}
            answer={tr("Remove")}
            onConfirm={() => host.command({ type: "remove_bot", playerId })}
          >
            {tr("Remove")}
          </ConfirmButton>
        ) : isBot ? (
          <Button
            look="danger"
            icon={mdiAccountRemoveOutline}
            onClick={() => host.command({ type: "remove_bot", playerId })}
          >
            {tr("Remove")}
          </Button>
        ) : (
          <>
            <Button
              key={playerId}
              icon={benched ? mdiRun : mdiSeatOutline}
              toggles={Boolean(benched)}
              onClick={() => host.command({ type: "bench", playerId, on: !benched })}
            >
              {benched
                ? trc("button: a benched player plays again", "Bring back")
                : trc("button: make a player sit out", "Bench")}
            </Button>
            <NewPhoneButton key={`phone of ${playerId}`} {...props} />
            {entry.hasPersonalLink && <PersonalLinkButton key={`link of ${playerId}`} {...props} />}
            <ConfirmButton
              icon={mdiAccountRemoveOutline}
              question={tr("Remove {name}?", { name })}
              warnings={
                host.alerts.lastSosOf(playerId) && (
                  <Notice tone="danger">{tr("Their SOS is still open, and their phone would stop reporting.")}</Notice>
                )
              }
              consequence={tr(
                "{names} will be missing from your map and your head count. Their score stays in the result, but they cannot win. For someone who is only sitting out, use Bench.",
                { names: allNames },
              )}
              answer={tr("Remove")}
              onConfirm={() => host.command({ type: "kick", playerId })}
            >
              {tr("Remove")}
            </ConfirmButton>
          </>
        )}
      </div>
      {renaming && <Rename {...props} onClose={() => setRenaming(false)} />}
    </>
  );
}

function Rename({ host, entry, onClose }: SheetProps & { onClose(): void }) {
  const [name, setName] = host.drafts.field(`rename ${entry.id}`, entry.name);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!(await host.command({ type: "rename", playerId: entry.id, name }))) return;
    setName(null);
    onClose();
  };
  return (
    <Dialog title={tr("Rename {player}", { player: entry.name })} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label={tr("New name")}>
          <input
            value={name}
            required
            autofocus
            maxLength={MAX_NAME_UNITS}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        <Button look="primary" submit>
          {tr("Save the name")}
        </Button>
      </form>
    </Dialog>
  );
}
