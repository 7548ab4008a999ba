import { mdiBullhorn, mdiPencilOutline } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { Composer } from "../../common/chat/Composer";
import { Thread } from "../../common/chat/Thread";
import { playerName, teamName } from "../../common/game/view";
import { Icon } from "../../common/ui/Icon";
import { peopleOf, sortedByName } from "../people/players";
import { MAX_TEAM_BUTTONS, TeamSelect } from "../people/TeamSelect";
import type { ConsoleProps } from "../props";
import { CountBadge } from "../ui/CountBadge";
import { type Audience, keyOf } from "./inbox";
import "./chat.css";
import { tr, trc, trn, trRich } from "../../common/i18n/translate";

const draftName = (audience: Audience) => `chat ${keyOf(audience)}`;

export function ChatTab({ host, view }: ConsoleProps) {
  const { inbox } = host;
  const audience = inbox.audience.value;
  const [announcing, setAnnouncing] = host.drafts.field(`announce ${keyOf(audience)}`, false);
  const messages = inbox.messagesWith(audience);
  const last = messages.at(-1);
  useEffect(() => last && inbox.markRead(last), [inbox, last]);

  const send = async (text: string) => {
    const sent = await host.command({ type: announcing ? "announce" : "chat", text, ...audience });
    if (sent) setAnnouncing(false);
    return sent;
  };
  const name = nameOf({ host, view }, audience);
  const { empty, message, announce } = promptsFor(audience, name);
  return (
    <div class="chat">
      <Conversations host={host} view={view} />
      <Thread key={keyOf(audience)} messages={messages} ownId="gm" audienceOf={() => undefined} empty={empty} />
      <Composer
        key={`to ${keyOf(audience)}`}
        drafts={host.drafts}
        draftName={draftName(audience)}
        placeholder={announcing ? announce : message}
        onSend={send}
      >
        <label class="row chat-announce">
          <input
            type="checkbox"
            checked={announcing}
            onChange={(event) => setAnnouncing(event.currentTarget.checked)}
          />
          <Icon path={mdiBullhorn} />
          <span>
            {trRich("Announce <hint>over their whole screen</hint>", {
              hint: (text) => <span class="hint">{text}</span>,
            })}
          </span>
        </label>
      </Composer>
    </div>
  );
}

function promptsFor(audience: Audience, name: string) {
  if (keyOf(audience) === "all")
    return {
      empty: tr("No messages to everyone yet."),
      message: tr("Message everyone"),
      announce: tr("Announce to everyone"),
    };
  return {
    empty: audience.playerId
      ? tr("Only {player} and the hosts see this conversation.", { player: name })
      : tr("No messages to {team} yet.", { team: name }),
    message: trc("write to a player or a team", "Message {name}", { name }),
    announce: tr("Announce to {name}", { name }),
  };
}

function nameOf({ host, view }: ConsoleProps, { teamId, playerId }: Audience): string {
  if (!playerId) return teamId ? teamName(view, teamId) : tr("Everyone");
  const present = view.roster.some(({ id }) => id === playerId);
  const signed = present ? undefined : host.inbox.messages.value.find(({ from }) => from === playerId);
  return signed?.name ?? playerName(view, playerId);
}

function Conversations({ host, view }: ConsoleProps) {
  const { inbox } = host;
  const current = inbox.audience.value;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => strip.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [current],
  );

  // An earlier game's team, or someone who has left, is listed for as long as their messages are.
  const withMessages = inbox.messages.value.map(({ teamId, playerId }) => ({ teamId, playerId }));
  const hasDraft = (audience: Audience) => host.drafts.read(draftName(audience)) !== null;
  const withDrafts = view.roster.map(({ id }) => ({ playerId: id })).filter(hasDraft);
  const hasManyTeams = view.setup.teams.length > MAX_TEAM_BUTTONS;
  const teams = view.setup.teams.map(({ id }) => ({ teamId: id })).filter((team) => !hasManyTeams || hasDraft(team));
  const all: Audience[] = [{}, ...teams, ...withMessages, ...withDrafts, current];
  const audiences = new Map(all.map((audience) => [keyOf(audience), audience]));
  const open = (audience: Audience) => {
    inbox.audience.value = audience;
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be made to scroll in every browser
    <div ref={strip} class="chips chat-audiences" role="group" aria-label={tr("Conversations")}>
      {[...audiences].map(([key, audience]) => (
        <button
          key={key}
          type="button"
          class="chip"
          aria-pressed={key === keyOf(current)}
          onClick={() => open(audience)}
        >
          <span class="one-line">{nameOf({ host, view }, audience)}</span>
          {key !== keyOf(current) && hasDraft(audience) && <Icon path={mdiPencilOutline} label={tr("Has a draft")} />}
          <CountBadge
            count={inbox.unreadWith(audience)}
            label={(count) => trn("{count} unread", "{count} unread", count)}
            urgent={Boolean(audience.playerId)}
          />
        </button>
      ))}
      {hasManyTeams && (
        <TeamSelect
          chip
          label={tr("Write to one team")}
          teams={view.setup.teams}
          value=""
          onChange={(teamId) => open({ teamId })}
        />
      )}
      <select
        class="chip"
        aria-label={tr("Write to one player")}
        value=""
        onChange={(event) => open({ playerId: event.currentTarget.value })}
      >
        <option value="" disabled>
          {tr("One player…")}
        </option>
        {sortedByName(peopleOf(view)).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
