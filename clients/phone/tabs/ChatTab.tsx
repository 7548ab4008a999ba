import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { Composer } from "../../common/chat/Composer";
import { Thread } from "../../common/chat/Thread";
import { teamName } from "../../common/game/view";
import { tr, trc } from "../../common/i18n/translate";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { Channel, ChatMessage } from "../../common/wire";
import type { GameProps } from "../props";
import "./tabs.css";

type ChannelChoice = { value: Channel; label: string; placeholder: string };

const usualChannels = (): ChannelChoice[] => [
  { value: "all", label: tr("Everyone"), placeholder: tr("Say to everyone") },
  { value: "team", label: tr("My team"), placeholder: tr("Say to your team") },
  { value: "gm", label: tr("Host"), placeholder: tr("Say to your host alone") },
];

export function ChatTab({ phone: { chat, sos, drafts }, view }: GameProps) {
  const { id, teamId, appearsAs } = view.world.you;
  const messages = chat.messages.value;
  // Start on the host's channel after an SOS, and otherwise on the last channel that this player or the host used.
  // A draft keeps its channel, so that a private message does not come back addressed to everyone.
  const [wanted, setWanted] = useState<Channel>(() => {
    const last = messages.filter(({ from }) => from === id || from === "gm").at(-1);
    const lastUsed = appearsAs && last?.teamId === teamId ? "secret" : last?.channel;
    return sos.status.value ? "gm" : (drafts.read<Channel>("chat channel") ?? lastUsed ?? "all");
  });
  const hasDraft = drafts.read("chat") !== null;
  useLayoutEffect(() => drafts.write("chat channel", hasDraft ? wanted : null), [drafts, hasDraft, wanted]);
  const channels = usualChannels().flatMap((one): ChannelChoice[] => {
    if (one.value !== "team") return [one];
    if (!appearsAs) return teamId ? [one] : [];
    const cover = teamName(view, appearsAs);
    return [
      { value: "team", label: cover, placeholder: tr("Say to {team}", { team: cover }) },
      { value: "secret", label: trc("chat channel", "Secret"), placeholder: tr("Say to your secret team") },
    ];
  });
  // When a secret team is disclosed, a draft for it must not come back addressed to everyone.
  const { value: channel = "all", placeholder = tr("Say to everyone") } =
    channels.find(({ value }) => value === (wanted === "secret" && !appearsAs ? "team" : wanted)) ?? {};
  useEffect(() => chat.markRead(), [chat, messages]);

  const audienceOf = (message: ChatMessage) => {
    if (message.channel === "team")
      return teamName(view, message.teamId ?? trc("whom a message is for, after 'to'", "your team"));
    if (message.channel === "gm")
      return message.from === id
        ? trc("whom a message is for, after 'to'", "your host")
        : trc("whom a message is for, after 'to'", "you alone");
    return undefined;
  };
  return (
    <div class="phone-page chat-page">
      <Thread
        messages={messages}
        ownId={id}
        audienceOf={audienceOf}
        unsent={chat.unsent.value}
        empty={tr("No messages yet. Your host can read everything that is said here.")}
      />
      <Composer
        drafts={drafts}
        draftName="chat"
        placeholder={placeholder}
        onSend={(text) => chat.sendText(text, channel)}
      >
        <SegmentedControl label={tr("Who to")} choices={channels} value={channel} onChange={setWanted} />
      </Composer>
    </div>
  );
}
