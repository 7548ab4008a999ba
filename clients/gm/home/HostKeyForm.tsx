import { useState } from "preact/hooks";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { hostKey, knownSessions, offeredKey, offerKey } from "../credentials";
import { SignOutButton } from "../hosts/Account";
import { goTo } from "../route";

/** People paste the whole link as often as the key. */
function keyIn(text: string): string {
  return new URLSearchParams(text.split("#")[1]).get("key") ?? text;
}

export function HostKeyForm({ refused }: { refused?: boolean }) {
  const [text, setText] = useState("");
  // Whoever has just offered a key may not be the person whose sessions these are.
  const sessions = offeredKey.value ? [] : knownSessions();
  const submit = (event: Event) => {
    event.preventDefault();
    offerKey(keyIn(text.trim()));
  };
  return (
    <Splash title={sessions.length > 0 ? "Your sessions" : "Host a game"}>
      {sessions.map((code) => (
        <Button key={code} look="signal" large onClick={() => goTo(code)}>
          Back to {code}
        </Button>
      ))}
      {sessions.length > 0 && (
        <>
          <Notice tone="warning">An SOS does not show on this page.</Notice>
          <h2>Host a game of your own</h2>
        </>
      )}
      <p>
        Open the link that <code>wage serve</code> printed when it started, or paste that link or its key here. If
        someone else runs this server, ask them for a host link.
      </p>
      <form class="stack" onSubmit={submit}>
        <Field label="Host key">
          <input type="password" value={text} onInput={(event) => setText(event.currentTarget.value)} required />
        </Field>
        {refused && (
          <Notice tone="danger">That is not this server's host key, or it has been renewed or withdrawn.</Notice>
        )}
        <Button look={sessions.length > 0 ? undefined : "signal"} large submit>
          Open the console
        </Button>
      </form>
      {!offeredKey.value && (hostKey.value || sessions.length > 0) && <SignOutButton sessions={[]} />}
      <p class="hint">
        Here to play? <a href="/">Join with a code</a>
      </p>
    </Splash>
  );
}
