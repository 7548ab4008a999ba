import { useState } from "preact/hooks";
import { LanguageField } from "../../common/i18n/LanguageField";
import { tr, trRich } from "../../common/i18n/translate";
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
    <Splash title={sessions.length > 0 ? tr("Your sessions") : tr("Host a game")}>
      {sessions.map((code) => (
        <Button key={code} look="signal" large onClick={() => goTo(code)}>
          {tr("Back to {code}", { code })}
        </Button>
      ))}
      {sessions.length > 0 && (
        <>
          <Notice tone="warning">{tr("An SOS does not show on this page.")}</Notice>
          <h2>{tr("Host a game of your own")}</h2>
        </>
      )}
      <p>
        {trRich(
          "Open the link that {command} printed when it started, or paste that link or its key here. If someone else runs this server, ask them for a host link.",
          { command: <code>wage serve</code> },
        )}
      </p>
      <form class="stack" onSubmit={submit}>
        <Field label={tr("Host key")}>
          <input type="password" value={text} onInput={(event) => setText(event.currentTarget.value)} required />
        </Field>
        {refused && (
          <Notice tone="danger">
            {tr("That is not this server's host key, or it has been renewed or withdrawn.")}
          </Notice>
        )}
        <Button look={sessions.length > 0 ? undefined : "signal"} large submit>
          {tr("Open the console")}
        </Button>
      </form>
      {!offeredKey.value && (hostKey.value || sessions.length > 0) && <SignOutButton sessions={[]} />}
      <p class="hint">
        {tr("Here to play?")} <a href="/">{tr("Join with a code")}</a>
      </p>
      <LanguageField />
    </Splash>
  );
}
