import { mdiBullhorn } from "@mdi/js";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Composer } from "../../common/chat/Composer";
import { Thread } from "../../common/chat/Thread";
import { playerName, teamName } from "../../common/game/view";
import { Icon } from "../../common/ui/Icon";
import { byName, peopleOf } from "../people/players";
import type { DeskProps } from "../props";
import { Count } from "../ui/CountBadge";
import { type Audience, keyOf } from "./inbox";
import "./chat.css";

export function ChatTab({ gm, view }: DeskProps) {
  const { inbox } = gm;
  const [announcing, setAnnouncing] = useState(false);
  const audience = inbox.audience.value;
  const messages = inbox.with(audience);
  const last = messages.at(-1);
  useEffect(() => last && inbox.markRead(last), [inbox, last]);

  const send = async (text: string) => {
    const sent = await gm.command({ type: announcing ? "announce" : "chat", text, ...audience });
    if (sent) setAnnouncing(false);
    return sent;
  };
  const name = nameOf({ gm, view }, audience);
  const whom = keyOf(audience) === "all" ? "everyone" : name;
  return (
    <div class="chat">
      <Conversations gm={gm} view={view} />
      <Thread
        key={keyOf(audience)}
        messages={messages}
        ownId="gm"
        audienceOf={() => undefined}
        empty={audience.playerId ? `Only ${name} and the hosts see this conversation.` : `No messages to ${whom} yet.`}
      />
      <Composer
        key={`to ${keyOf(audience)}`}
        placeholder={`${announcing ? "Announce to" : "Message"} ${whom}`}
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
            Announce <span class="hint">over their whole screen</span>
          </span>
        </label>
      </Composer>
    </div>
  );
}

function nameOf({ gm, view }: DeskProps, { teamId, playerId }: Audience): string {
  if (!playerId) return teamId ? teamName(view, teamId) : "Everyone";
  const present = view.roster.some(({ id }) => id === playerId);
  const signed = present ? undefined : gm.inbox.messages.value.find(({ from }) => from === playerId);
  return signed?.name ?? playerName(view, playerId);
}

function Conversations({ gm, view }: DeskProps) {
  const { inbox } = gm;
  const current = inbox.audience.value;
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => strip.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }),
    [current],
  );

  // An earlier game's team, or someone who has left, is listed for as long as their messages are.
  const heardFrom = inbox.messages.value.map(({ teamId, playerId }) => ({ teamId, playerId }));
  const all: Audience[] = [{}, ...view.setup.teams.map(({ id }) => ({ teamId: id })), ...heardFrom, current];
  const audiences = new Map(all.map((audience) => [keyOf(audience), audience]));
  const open = (audience: Audience) => {
    inbox.audience.value = audience;
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be made to scroll in every browser
    <div ref={strip} class="chips chat-audiences" role="group" aria-label="Conversations">
      {[...audiences].map(([key, audience]) => (
        <button
          key={key}
          type="button"
          class="chip"
          aria-pressed={key === keyOf(current)}
          onClick={() => open(audience)}
        >
          <span class="one-line">{nameOf({ gm, view }, audience)}</span>
          <Count count={inbox.unreadWith(audience)} of="unread" urgent={Boolean(audience.playerId)} />
        </button>
      ))}
      <select
        class="chip"
        aria-label="Write to one player"
        value=""
        onChange={(event) => open({ playerId: event.currentTarget.value })}
      >
        <option value="" disabled>
          One player…
        </option>
        {byName(peopleOf(view)).map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
