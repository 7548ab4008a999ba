import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { setHostKey } from "../credentials";

/** People paste the whole link as often as the key. */
function keyIn(text: string): string {
  return new URLSearchParams(text.split("#")[1]).get("key") ?? text;
}

export function HostKeyForm({ refused }: { refused?: boolean }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    setHostKey(keyIn(text.trim()));
  };
  return (
    <Splash title="Host a game">
      <p>
        Open the link that <code>wage serve</code> printed when it started, or paste that link or its key here.
      </p>
      <form class="stack" onSubmit={submit}>
        <Field label="Host key">
          <input type="password" value={text} onInput={(event) => setText(event.currentTarget.value)} required />
        </Field>
        {refused && <Notice tone="danger">That is not this server's host key.</Notice>}
        <Button look="signal" large submit>
          Open the console
        </Button>
      </form>
      <p class="hint">
        Here to play? <a href="/">Join with a code</a>
      </p>
    </Splash>
  );
}
