import { mdiCheck, mdiClose } from "@mdi/js";
import { formatTime } from "../../common/format";
import { tr, trc } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import type { QueuedPhoto } from "../../common/wire";
import type { ConsoleProps } from "../props";
import { TeamPhoto } from "./TeamPhoto";

const MAX_COMMENT_LENGTH = 200;

interface Props extends ConsoleProps {
  photo: QueuedPhoto;
  /** Left out when no other photo waits. */
  onSkip?(): void;
}

/** One waiting photo, with its task and the buttons that judge it. */
export function PhotoJudge({ host, view, photo, onSkip }: Props) {
  const [{ points, comment }, setDraft] = host.drafts.field(`verdict ${photo.id}`, { points: "", comment: "" });
  const team = view.setup.teams.find(({ id }) => id === photo.teamId);
  const judge = async (accept: boolean) => {
    const given = accept && points !== "" ? Number(points) : undefined;
    if (await host.command({ type: "judge", photoId: photo.id, accept, points: given, comment })) setDraft(null);
  };
  return (
    <section class="stack" aria-label={tr("The photo to judge")}>
      <div>
        <h3>
          {photo.zoneName}
          {photo.prompt && `: ${photo.prompt}`}
        </h3>
        <p class="hint">{[team?.name, photo.playerName, formatTime(photo.sentMs)].filter(Boolean).join(" · ")}</p>
      </div>
      <TeamPhoto host={host} photoId={photo.id} label={tr("{player}'s photo", { player: photo.playerName })} />
      {/* `toggles` stops the second half of a double tap from judging the next photo unseen. */}
      <div class="dialog-answers">
        <Button large icon={mdiClose} toggles={photo.id} onClick={() => judge(false)}>
          {tr("Reject")}
        </Button>
        <Button large look="primary" icon={mdiCheck} toggles={photo.id} onClick={() => judge(true)}>
          {tr("Accept")}
        </Button>
      </div>
      <div class="photo-verdict">
        {view.setup.corrections.photoPoints && (
          <Field label={trc("score", "Points")}>
            <input
              type="number"
              min={0}
              step="any"
              placeholder={tr("As usual")}
              value={points}
              onInput={(event) => setDraft({ comment, points: event.currentTarget.value })}
            />
          </Field>
        )}
        <Field label={tr("Comment for the team")}>
          <input
            maxLength={MAX_COMMENT_LENGTH}
            autocomplete="off"
            value={comment}
            onInput={(event) => setDraft({ points, comment: event.currentTarget.value })}
          />
        </Field>
      </div>
      {onSkip && (
        <Button look="quiet" onClick={onSkip}>
          {tr("Skip for now")}
        </Button>
      )}
    </section>
  );
}
