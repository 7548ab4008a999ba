import { mdiSend } from "@mdi/js";
import type { ComponentChildren } from "preact";
import type { Drafts } from "../device/drafts";
import { tr } from "../i18n/translate";
import { Button } from "../ui/Button";
import "./chat.css";

const MAX_TEXT_LENGTH = 500;

interface Props {
  drafts: Drafts;
  draftName: string;
  placeholder: string;
  /** Return false if the message was not sent, and the text stays in the field. */
  onSend(text: string): boolean | Promise<boolean>;
  /** Shown above the field: a choice of audience, say. */
  children?: ComponentChildren;
}

export function Composer({ drafts, draftName, placeholder, onSend, children }: Props) {
  const [text, setText] = drafts.field(draftName, "");
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await onSend(text.trim()))) setText([text, drafts.read(draftName)].filter(Boolean).join(" "));
  };
  return (
    <form class="composer" onSubmit={submit}>
      {children}
      <div class="row">
        <input
          aria-label={tr("Message")}
          placeholder={placeholder}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          maxLength={MAX_TEXT_LENGTH}
          autocomplete="off"
          enterkeyhint="send"
        />
        <Button look="primary" icon={mdiSend} label={tr("Send")} submit />
      </div>
    </form>
  );
}
