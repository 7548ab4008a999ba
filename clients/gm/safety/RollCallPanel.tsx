import { mdiMapMarkerRadius } from "@mdi/js";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatDistance, formatNames, formatTimeOfDay } from "../../common/format";
import { distanceMeters } from "../../common/geo";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import type { DepartedPlayer, RosterEntry } from "../../common/wire";
import { formatAge } from "../people/formatAge";
import { PlayerNames } from "../people/PlayerRow";
import { phoneStatusOf } from "../people/phoneStatus";
import { peopleOf, playerOf, sortedByName } from "../people/players";
import type { ConsoleProps } from "../props";
import { RecallDialog } from "./RecallDialog";
import { namesOf } from "./rollCall";
import { SosBadge } from "./SosBadge";

/**
 * The list of who is back during a recall. Rows never reorder as people arrive, or a tap could tick the wrong person.
 */
export function RollCallPanel(props: ConsoleProps) {
  const { host, view } = props;
  const [moving, setMoving] = useState(false);
  const out = props.host.rollCall.stillOut(props.view);
  const everyone = sortedByName([...peopleOf(view), ...host.rollCall.departed]);
  const heads = namesOf(everyone).length;
  const arrived = heads - namesOf(out).length;
  const panel = useRef<HTMLElement>(null);
  const { lat, lng } = view.world.recall?.position ?? {};
  // Scroll to the top when the meeting place changes. Its button is below the list, which would otherwise stay hidden
  // behind its sticky heading.
  useEffect(() => void panel.current?.parentElement?.scrollTo(0, 0), [lat, lng, view.setup.gameNumber]);
  return (
    <section ref={panel} class="panel roll-call stack" aria-label={trc("calling everyone back", "Recall")}>
      <header aria-live="polite">
        <h2>{trn("{count} of {total} are back", "{count} of {total} are back", arrived, { total: heads })}</h2>
        <p class="one-line">
          {out.length ? tr("Still out: {names}", { names: formatNames(namesOf(out), 4) }) : tr("Nobody is still out.")}
        </p>
        <progress value={arrived} max={heads} aria-label={tr("People back")} />
      </header>
      <ul class="roster" aria-label={trc("list of who is back", "Register")}>
        {everyone.map((person) => (
          <RollRow key={person.id} {...props} person={person} />
        ))}
      </ul>
      <p class="hint">{tr("A phone near the meeting place is ticked for you. Tick anyone else when you see them.")}</p>
      <Button icon={mdiMapMarkerRadius} onClick={() => setMoving(true)}>
        {tr("Change the meeting place")}
      </Button>
      {moving && <RecallDialog {...props} onClose={() => setMoving(false)} />}
    </section>
  );
}

function RollRow({ host, view, person }: ConsoleProps & { person: RosterEntry | DepartedPlayer }) {
  const { id, name } = person;
  const back = host.rollCall.isBack(id);
  const hasLeft = "leftAt" in person;
  const lastFix = playerOf(view, id)?.lastFix;
  const [position, place] = [hasLeft ? person.position : lastFix, view.world.recall?.position];
  const status = hasLeft ? null : phoneStatusOf(view, person);
  const leftAt =
    hasLeft && trc("when a player left the session", "left at {time}", { time: formatTimeOfDay(person.leftAt) });
  const old = lastFix && lastFix.ageMs > view.setup.gps.staleMs;
  return (
    <li class="roll-row" data-back={back}>
      <label>
        <input
          type="checkbox"
          aria-label={tr("{player} is back", { player: name })}
          checked={back}
          onChange={() => host.rollCall.tick(id, !back)}
        />
      </label>
      <button type="button" class="roster-row" onClick={() => host.showPlayer(id, position)}>
        <PlayerNames entry={person} />{" "}
        <SosBadge host={host} playerId={id}>
          {leftAt && <Badge tone={back ? "plain" : "danger"}>{leftAt}</Badge>}
          {!back && status?.issue && status.issue !== "outside" && <Badge tone={status.tone}>{status.text}</Badge>}
        </SosBadge>{" "}
        {!back && position && place && (
          <span class="roll-distance">
            {formatDistance(distanceMeters(position, place))}{" "}
            {old && <span class="hint">{formatAge(lastFix.ageMs)}</span>}
            {/* An SOS takes the badge's place, and the distance would then pass for a live one. */}
            {leftAt && host.alerts.sosLabelOf(id) && <span class="hint">{leftAt}</span>}
          </span>
        )}
      </button>
    </li>
  );
}

/** Starting or resuming ends a recall, so it asks first while anyone is still out. */
export function startOrResume(props: ConsoleProps, type: "start" | "resume"): unknown {
  const go = () => props.host.command({ type });
  const out = props.view.world.recall ? namesOf(props.host.rollCall.stillOut(props.view)) : [];
  if (out.length === 0) return go();
  props.host.confirmation.value = {
    title: trn("{count} person is still out", "{count} people are still out", out.length),
    text: tr("This ends the recall. Phones will stop pointing {names} to the meeting place.", {
      names: formatNames(out, 8),
    }),
    yes: type === "start" ? tr("Start anyway") : tr("Resume anyway"),
    onYes: go,
  };
}

export function EndRecall(props: ConsoleProps) {
  const out = props.host.rollCall.stillOut(props.view);
  const end = () => props.host.command({ type: "close" });
  if (out.length === 0) return <Button onClick={end}>{tr("End recall")}</Button>;
  return (
    <ConfirmButton
      question={tr("End the recall?")}
      consequence={tr("Still out: {names}. Their phones will stop pointing to the meeting place.", {
        names: formatNames(namesOf(out), 8),
      })}
      answer={tr("End it anyway")}
      onConfirm={end}
    >
      {tr("End recall")}
    </ConfirmButton>
  );
}
