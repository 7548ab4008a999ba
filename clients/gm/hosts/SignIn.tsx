import type { ComponentChildren } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
import { tr, trRich } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import { Splash } from "../../common/ui/Splash";
import type { KeyHolder } from "../../common/wire";
import { forgetOffer, offeredKey, offerKey } from "../credentials";
import { HostKeyForm } from "../home/HostKeyForm";
import { readKeyHolder } from "./api";
import { isSomeoneElseSignedIn, signIn, switchHost } from "./browserAccount";

const isRefusal = (failure: unknown) => failure instanceof RefusalError && [401, 403].includes(failure.status);

/** Checks an offered key with the server, and asks before it replaces another host's. */
export function SignIn({ offered }: { offered: string }) {
  const [newcomer, setNewcomer] = useState<KeyHolder | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const check = useCallback(async () => {
    try {
      const holder = await readKeyHolder(offered);
      if (offeredKey.peek() !== offered) return;
      if (isSomeoneElseSignedIn(holder)) setNewcomer(holder);
      else signIn(offered, holder);
    } catch (error) {
      if (isRefusal(error) && offeredKey.peek() === offered) forgetOffer();
      setFailure(error);
    }
  }, [offered]);
  useEffect(() => void check(), [check]);

  if (newcomer) {
    const b = (text: ComponentChildren) => <strong>{text}</strong>;
    return (
      <Splash title={tr("Someone else is signed in")}>
        <p>
          {newcomer.host
            ? trRich("This link is for <b>{name}</b>.", { b, name: newcomer.host.name })
            : trRich("This link is for <b>the server's operator</b>.", { b })}{" "}
          {tr(
            "Switching signs the other host out of this browser. Their unsaved drafts are hidden until they open their own link here again.",
          )}
        </p>
        <Notice tone="warning">
          {tr("An SOS from their games, or from one that they co-host, would no longer reach this browser.")}
        </Notice>
        <Button look="signal" large onClick={switchHost}>
          {tr("Switch host")}
        </Button>
        <Button onClick={() => offerKey(null)}>{tr("Cancel")}</Button>
        <p class="hint">{tr("To keep both open, use a private window for this link.")}</p>
      </Splash>
    );
  }
  if (!failure) return null;
  if (isRefusal(failure)) return <HostKeyForm refused />;
  return (
    <Splash title={tr("The console cannot load")}>
      <p>{errorMessage(failure)}</p>
      <Button onClick={check}>{tr("Try again")}</Button>
    </Splash>
  );
}
