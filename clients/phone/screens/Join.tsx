import { useState } from "preact/hooks";
import { Stored } from "../../common/device/storage";
import { LanguageField } from "../../common/i18n/LanguageField";
import { tr, trRich } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import { scanned } from "../actions/useScannedCode";
import { type Invitation, readInvitation } from "../entryLink";
import { isInAppBrowser } from "../position/diagnosis";
import type { PhoneSession } from "../session/phoneSession";
import { NameField } from "./NameField";
import "./screens.css";

/** Exit codes that are not errors. */
const NORMAL_EXITS = ["left", "handed_over", "session_closed", "not_open_yet"];

const lastName = new Stored<string>("device", "name");

export function Join({ phone, invitation }: { phone: PhoneSession; invitation: Invitation }) {
  const [code, setCode] = useState(invitation.code);
  const [name, setName] = useState(lastName.read() ?? "");
  const status = phone.connection.value?.status.value;
  const exitReason = phone.exitReason.value;

  // A QR code scanned while this page is open may change only its fragment.
  const currentInvite = () => (code === invitation.code ? (readInvitation().invite ?? invitation.invite) : undefined);
  const submit = (event: Event) => {
    event.preventDefault();
    phone.join({ code, name: name.trim(), invite: currentInvite() });
  };

  return (
    <Splash title={tr("Join the game")}>
      {scanned.value && (
        <Notice>
          {trRich(
            "This checkpoint's code is <b>{code}</b>. If you are playing in another browser, or from your home screen, go back there and type it in.",
            { b: (text) => <strong class="scanned">{text}</strong>, code: scanned.value },
          )}
        </Notice>
      )}
      {isInAppBrowser(navigator.userAgent) && (
        <Notice tone="warning">
          {tr(
            "This page is open inside another app, which may not share your location. Use its menu to open it in Safari or Chrome.",
          )}
        </Notice>
      )}
      <form class="stack join" onSubmit={submit}>
        <Field label={tr("Game code")} note={tr("four letters, from your host")}>
          <input
            class="join-code"
            value={code}
            onInput={({ currentTarget: input }) => {
              input.value = input.value
                .toUpperCase()
                .replace(/[^A-Z]/g, "")
                .slice(0, 4);
              setCode(input.value);
            }}
            required
            pattern="[A-Z]{4}"
            title={tr("Four letters")}
            placeholder={tr("····")}
            autocapitalize="characters"
            autocomplete="off"
            autocorrect="off"
            spellcheck={false}
          />
        </Field>
        <NameField
          code={code}
          invite={currentInvite()}
          name={name}
          onChange={(value) => {
            setName(value);
            lastName.write(value.trim());
          }}
        />
        {exitReason && (
          <Notice tone={NORMAL_EXITS.includes(exitReason.code) ? "plain" : "danger"}>{exitReason.message}</Notice>
        )}
        {status === "reconnecting" && (
          <Notice tone="warning">{tr("The game is not answering. Check your signal; this phone keeps trying.")}</Notice>
        )}
        <Button look="signal" large submit disabled={status === "connecting"}>
          {status === "connecting" ? tr("Joining…") : tr("Join")}
        </Button>
      </form>
      <p class="hint">{tr("If the game uses your location, it shows it to your host and to other players.")}</p>
      <p class="hint">
        {tr("Running a game?")} <a href="/gm">{tr("Open the console")}</a>
      </p>
      <div class="join-language">
        <LanguageField />
      </div>
    </Splash>
  );
}
