import { mdiContentSaveOutline, mdiPrinterOutline } from "@mdi/js";
import { useMemo, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { tr } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Notice } from "../../common/ui/Notice";
import type { RulesetCard } from "../../common/wire";
import { hostKey } from "../credentials";
import { printWarning } from "../invite/linkWarnings";
import { idFor } from "../library/rulesets";
import { SaveDialog } from "../library/SaveDialog";
import type { ConsoleProps } from "../props";
import { listSessionRulesets, sendCommand } from "../session/api";
import { courseEditorOf } from "./course/courseEditor";
import { KeepSessionField } from "./KeepSessionField";
import { openPrintSheet } from "./printSheet";
import "./venue.css";

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

/** Saves the venue, prints its codes and keeps the session open, for a game that is prepared in advance. */
export function SaveAndPrintPanel({ host, view }: ConsoleProps) {
  // While the dialog is open: the games that are in the library already.
  const [cards, setCards] = useState<RulesetCard[] | null>(null);
  // A toast would lie over Print codes, which is the next thing to press.
  const [savedContents, setSavedContents] = useState<string | null>(null);
  const { name, placement, code, venue, options, saved: entry } = view.setup;
  const contents = useMemo(() => JSON.stringify([placement, venue, options]), [placement, venue, options]);
  const key = hostKey.value;
  const warning = printWarning(new URL(view.setup.joinUrl, location.origin));
  const venues = cards?.filter(({ origin, placed }) => origin === "saved" && placed) ?? [];
  const ownId = venues.find(({ id }) => id === entry?.id)?.id;
  const askToSave = () =>
    listSessionRulesets(host).then(setCards, (failure) => host.toaster.show(errorMessage(failure), "error"));
  const printCodes = () =>
    openPrintSheet(host, "codes").then((failure) => failure && host.toaster.show(failure, "error"));
  const save = async (called: string, replace: boolean) => {
    const id = (called === name && ownId) || (venues.find((one) => one.name === called)?.id ?? idFor(called));
    const ifRevision = id === ownId && !replace ? entry?.revision : undefined;
    await sendCommand(code, key ?? "", { type: "save_as", id, name: called, replace, ifRevision, private: true });
    setSavedContents(contents);
  };
  return (
    <>
      <div class="venue-buttons">
        <Button icon={mdiContentSaveOutline} disabled={!key || !placement} onClick={askToSave}>
          {tr("Save venue")}
        </Button>
        <Button
          icon={mdiPrinterOutline}
          onClick={venue.takesCourse ? () => courseEditorOf(host).open("print") : printCodes}
        >
          {venue.takesCourse ? tr("Print the course") : tr("Print codes")}
        </Button>
      </div>
      {savedContents === contents && (
        <div ref={reveal}>
          <Notice tone="accent">{tr("{game} is in the library.", { game: name })}</Notice>
        </div>
      )}
      {warning && <p class="hint">{warning}</p>}
      {!key && <p class="hint">{tr("Only someone with the host key can save a venue.")}</p>}
      <KeepSessionField host={host} view={view} />
      {cards && (
        <SaveDialog
          title={tr("Save the venue")}
          label={tr("Name")}
          name={host.drafts.field("venue name", ownId ? name : tr("{game} at the park", { game: name }))}
          cards={cards}
          save={save}
          onClose={() => setCards(null)}
        >
          {tr("The map, clues, options and checkpoint codes go in the library, ready to host on any day.")}
        </SaveDialog>
      )}
    </>
  );
}
