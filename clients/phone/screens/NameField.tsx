import { useEffect, useState } from "preact/hooks";
import { RefusalError, requestJson } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { MAX_NAME_UNITS } from "../../common/names";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import type { FreeNames } from "../../common/wire";

const REFRESH_MS = 5000;

interface Props {
  code: string;
  /** The key from the host's link. Without it the server shows no class list. */
  invite?: string;
  name: string;
  onChange(name: string): void;
}

/** A choice from the host's class list if there is one, and otherwise a text box. */
export function NameField({ code, invite, name, onChange }: Props) {
  const names = useFreeNames(code, invite);
  /** Also set by typing, so that a list that arrives late does not take the box away. */
  const [typing, setTyping] = useState(false);
  const hasList = names.length > 0;
  return (
    <>
      <Field label={tr("Your name")}>
        {hasList && !typing ? (
          <select
            required
            value={names.includes(name) ? name : ""}
            onChange={(event) => onChange(event.currentTarget.value)}
          >
            <option value="">{tr("Pick your name…")}</option>
            {names.map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        ) : (
          <input
            value={name}
            onInput={(event) => {
              setTyping(true);
              onChange(event.currentTarget.value);
            }}
            required
            maxLength={MAX_NAME_UNITS}
            autocomplete="nickname"
            autocapitalize="words"
            enterkeyhint="go"
          />
        )}
      </Field>
      {hasList && (
        <Button onClick={() => setTyping(!typing)}>
          {typing ? tr("Pick from the list") : tr("I am not on the list")}
        </Button>
      )}
    </>
  );
}

/** The class list's names that nobody has taken, in alphabetical order and kept up to date. */
function useFreeNames(code: string, invite?: string): string[] {
  const [names, setNames] = useState<string[]>([]);
  useEffect(() => {
    setNames([]);
    if (!invite || !code) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let stopped = false;
    const refresh = async () => {
      try {
        const found = await requestJson<FreeNames>(`/api/sessions/${code}/names`, { token: invite });
        if (!stopped) setNames(found.names.sort((one, other) => one.localeCompare(other)));
      } catch (error) {
        // The link is for a session that has gone. Pressing Join explains that.
        if (error instanceof RefusalError && [401, 404].includes(error.status)) return;
      }
      if (!stopped) timer = setTimeout(refresh, REFRESH_MS);
    };
    refresh();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [code, invite]);
  return names;
}
