import { useCallback, useEffect, useState } from "preact/hooks";
import { errorMessage, RefusalError } from "../../common/connection/http";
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
    return (
      <Splash title="Someone else is signed in">
        <p>
          This link is for <strong>{newcomer.host?.name ?? "the server's operator"}</strong>. Switching signs the other
          host out of this browser. Their unsaved drafts are hidden until they open their own link here again.
        </p>
        <Notice tone="warning">
          An SOS from their games, or from one that they co-host, would no longer reach this browser.
        </Notice>
        <Button look="signal" large onClick={switchHost}>
          Switch host
        </Button>
        <Button onClick={() => offerKey(null)}>Cancel</Button>
        <p class="hint">To keep both open, use a private window for this link.</p>
      </Splash>
    );
  }
  if (!failure) return null;
  if (isRefusal(failure)) return <HostKeyForm refused />;
  return (
    <Splash title="The console cannot load">
      <p>{errorMessage(failure)}</p>
      <Button onClick={check}>Try again</Button>
    </Splash>
  );
}
