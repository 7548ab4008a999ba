import { mdiWhistle } from "@mdi/js";
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatTimeOfDay } from "../format";
import { tr, trc } from "../i18n/translate";
import { Icon } from "../ui/Icon";
import type { ChatMessage } from "../wire";
import "./chat.css";

/**
 * Within this distance of the bottom, the thread scrolls to each new message. Further up, the user is reading older
 * ones, so it stays put.
 */
const FOLLOW_THRESHOLD_PX = 60;

interface Props {
  messages: ChatMessage[];
  /** The viewer's `from`: a player's id, or "gm". */
  ownId: string;
  /** Who a message was for, such as "Red team". Undefined for a message to everybody. */
  audienceOf(message: ChatMessage): string | undefined;
  /** The viewer's messages that the server has not yet acknowledged. */
  unsent?: { id: string; text: string }[];
  empty: string;
}

/** A scrolling list of chat messages. Give it a height, or a flex column to fill. */
export function Thread({ messages, ownId, audienceOf, unsent = [], empty }: Props) {
  const thread = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const last = messages.at(-1);
  const scrollToBottom = () => thread.current?.scrollTo(0, thread.current.scrollHeight);

  useLayoutEffect(() => {
    if (following.current || last?.from === ownId || unsent.length > 0) scrollToBottom();
  }, [last?.number, unsent.length]);
  useLayoutEffect(() => {
    // The thread's height changes when the on-screen keyboard opens or its tab is shown.
    const sizes = new ResizeObserver(() => following.current && scrollToBottom());
    sizes.observe(thread.current as HTMLElement);
    return () => sizes.disconnect();
  }, []);

  return (
    <div
      ref={thread}
      class="thread"
      role="log"
      aria-label={tr("Chat")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_THRESHOLD_PX;
      }}
    >
      {messages.length + unsent.length === 0 && <p class="hint thread-empty">{empty}</p>}
      {messages.map((message) => {
        const audience = audienceOf(message);
        const arrived = formatTimeOfDay(message.sentAt);
        return (
          <div
            key={message.number}
            class="chat-message"
            data-own={message.from === ownId}
            data-host={message.from === "gm"}
          >
            <p class="chat-message-header">
              {/* Any player can take the name "Host", so only the real host gets the whistle icon. */}
              {message.from === "gm" && <Icon path={mdiWhistle} label={tr("From the host")} />}
              <strong class="one-line">{message.from === ownId ? tr("You") : message.name}</strong>
              {audience && <span class="one-line">{trc("whom a message is for", "to {audience}", { audience })}</span>}
              <time>
                {message.madeAt
                  ? tr("written {written}, arrived {arrived}", { written: formatTimeOfDay(message.madeAt), arrived })
                  : arrived}
              </time>
            </p>
            <p>{message.text}</p>
          </div>
        );
      })}
      {unsent.map(({ id, text }) => (
        <div key={id} class="chat-message" data-own="true" data-unsent="true">
          <p class="chat-message-header">{tr("Not sent yet")}</p>
          <p>{text}</p>
        </div>
      ))}
    </div>
  );
}
