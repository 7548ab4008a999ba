import { mdiContentSaveOutline, mdiPrinterOutline } from "@mdi/js";
import { useState } from "preact/hooks";
import { errorMessage, request } from "../../common/connection/http";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import { Notice } from "../../common/ui/Notice";
import type { GmSetup, RulesetCard } from "../../common/wire";
import { hostKey } from "../credentials";
import { printWarning } from "../invite/linkWarnings";
import { idFor } from "../library/rulesets";
import { SaveDialog } from "../library/SaveDialog";
import type { ConsoleProps } from "../props";
import { listRulesets, sendCommand } from "../session/api";
import type { HostSession } from "../session/hostSession";
import { endsOfDays, formatDay } from "./keepUntil";
import "./venue.css";

/** Opens the printable sheet in a new tab. It is fetched here because it needs a token, which a link cannot send. */
async function print(host: HostSession): Promise<void> {
  // Browsers allow a new tab only straight after a press, and not once the sheet has arrived.
  const tab = open();
  if (!tab) return host.toaster.show("Allow pop-ups for this page, then try again.", "error");
  try {
    const sheet = await request(`/api/sessions/${host.code}/print`, { token: host.token });
    tab.location.replace(URL.createObjectURL(await sheet.blob()));
  } catch (failure) {
    tab.close();
    host.toaster.show(errorMessage(failure), "error");
  }
}

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Saves the venue, prints its codes and keeps the session open, for a game that is prepared in advance. */
export function SaveAndPrintPanel({ host, view }: ConsoleProps) {
  // While the dialog is open: the venues that are in the library already.
  const [venues, setVenues] = useState<RulesetCard[] | null>(null);
  // A toast would lie over Print codes, which is the next thing to press.
  const [saved, setSaved] = useState<{ name: string; setup: GmSetup } | null>(null);
  const { name, placement, code } = view.setup;
  const key = hostKey.value;
  const warning = printWarning(new URL(view.setup.joinUrl, location.origin));
  const venueCalled = (called: string) => venues?.find((venue) => venue.name === called);
  const askToSave = () =>
    listRulesets().then(
      (cards) => setVenues(cards.filter(({ origin, placed }) => origin === "saved" && placed)),
      (failure) => host.toaster.show(errorMessage(failure), "error"),
    );
  const save = async (called: string, replace: boolean) => {
    const id = venueCalled(called)?.id ?? idFor(called);
    await sendCommand(code, key ?? "", { type: "save_as", id, name: called, replace });
    setSaved({ name: called, setup: view.setup });
  };
  return (
    <>
      <div class="venue-buttons">
        <Button icon={mdiContentSaveOutline} disabled={!key || !placement} onClick={askToSave}>
          Save venue
        </Button>
        <Button icon={mdiPrinterOutline} onClick={() => print(host)}>
          Print codes
        </Button>
      </div>
      {saved?.setup === view.setup && (
        <div ref={reveal}>
          <Notice tone="accent">{saved.name} is in the library.</Notice>
        </div>
      )}
      {warning && <p class="hint">{warning}</p>}
      {!key && <p class="hint">Only someone with the host key can save a venue.</p>}
      <KeepUntil host={host} view={view} />
      {venues && (
        <SaveDialog
          title="Save the venue"
          label="Name"
          suggestion={venueCalled(name) ? name : `${name} at the park`}
          save={save}
          onClose={() => setVenues(null)}
        >
          The map, clues, options and checkpoint codes go in the library, ready to host on any day.
        </SaveDialog>
      )}
    </>
  );
}

function KeepUntil({ host }: ConsoleProps) {
  const kept = host.group.value?.keepUntil;
  const until = kept ? new Date(kept).toISOString() : "";
  // A co-host in another time zone may have chosen a moment that is not on this list.
  const days = [...new Set([...endsOfDays(new Date()).map((day) => day.toISOString()), until])].filter(Boolean).sort();
  return (
    <>
      <Field label="Keep this session">
        <select
          value={until}
          onChange={(event) => host.command({ type: "keep", until: event.currentTarget.value || null })}
        >
          <option value="">While it is in use</option>
          {days.map((day) => (
            <option key={day} value={day}>
              Until {formatDay(new Date(day))}
            </option>
          ))}
        </select>
      </Field>
      <p class="hint">
        {until
          ? `The code ${host.code} works until the end of that day, even if nobody is connected.`
          : `An idle session closes, and the code ${host.code} goes with it. Choose a day if you print it ahead.`}
      </p>
    </>
  );
}
