import { mdiContentSaveOutline, mdiDownloadOutline, mdiFolderOpenOutline, mdiRestore } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { Drafts } from "../../common/device/drafts";
import { tr, trc } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton, Dialog } from "../../common/ui/Dialog";
import type { Toaster } from "../../common/ui/toaster";
import type { RulesetCard } from "../../common/wire";
import { download } from "../download";
import { CoverArt } from "../home/CoverArt";
import { idFor } from "../library/rulesets";
import { SaveDialog } from "../library/SaveDialog";
import { goToEditor } from "../route";
import { listRulesets } from "../session/api";
import { draftOf, NEW_GAME } from "./drafts";
import type { EditorState } from "./editorState";

interface Props {
  editor: EditorState;
  toaster: Toaster;
  isPlayable(): Promise<boolean>;
  onReplace(source: string): void;
}

/** The editor's file buttons: open, discard, download and save. */
export function FileTools({ editor, toaster, isPlayable, onReplace }: Props) {
  const [dialog, setDialog] = useState<{ purpose: "open" | "save"; cards: RulesetCard[] } | null>(null);
  const ask = (purpose: "open" | "save") =>
    listRulesets(editor.hostKey).then(
      (cards) => setDialog({ purpose, cards }),
      (failure) => toaster.show(errorMessage(failure), "error"),
    );
  const askToSave = async () => (await isPlayable()) && ask("save");
  useEffect(() => {
    const shortcut = (event: KeyboardEvent) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      askToSave();
    };
    addEventListener("keydown", shortcut);
    return () => removeEventListener("keydown", shortcut);
  });

  const [drafts] = useState(() => new Drafts("editor"));
  const gameName = editor.preview.value?.name ?? (editor.id || trc("file name", "game"));
  const named = idFor(gameName);
  const originOf = (id: string) => dialog?.cards.find((card) => card.id === id)?.origin;
  const isSaved = originOf(editor.id) === "saved";
  // A name that the author has written stays. One that a card already has would make a copy hard to tell from it.
  const asksName = dialog?.cards.some((card) => card.name === gameName);
  const fileName = isSaved ? editor.id : originOf(named) ? `my_${named}` : named;
  const suggestion = !asksName ? fileName : isSaved ? gameName : tr("My {game}", { game: gameName });
  const save = async (name: string, replace: boolean) => {
    const id = isSaved && (name === gameName || name === editor.id) ? editor.id : idFor(name);
    await editor.saveAs(id, replace, asksName && id !== editor.id ? name : undefined);
    if (id === editor.id) toaster.show(tr("Saved in the library."));
    else goToEditor(id);
  };

  return (
    <div class="editor-tools row">
      {editor.changed && (
        <ConfirmButton
          look="quiet"
          icon={mdiRestore}
          label={tr("Discard the draft")}
          question={tr("Discard the draft?")}
          consequence={tr("The rules go back to how they were before your changes.")}
          answer={tr("Discard")}
          onConfirm={() => onReplace(editor.saved.peek())}
        />
      )}
      <Button look="quiet" icon={mdiFolderOpenOutline} label={tr("Open another game")} onClick={() => ask("open")}>
        <span>{trc("button", "Open")}</span>
      </Button>
      <Button
        look="quiet"
        icon={mdiDownloadOutline}
        label={tr("Download")}
        onClick={() => download(`${named}.yaml`, new Blob([editor.source.peek()], { type: "application/yaml" }))}
      >
        <span>{tr("Download")}</span>
      </Button>
      <Button look="quiet" icon={mdiContentSaveOutline} label={tr("Save to the library")} onClick={askToSave}>
        <span>{tr("Save")}</span>
      </Button>
      {dialog?.purpose === "open" && <OpenGameDialog cards={dialog.cards} onClose={() => setDialog(null)} />}
      {dialog?.purpose === "save" && (
        <SaveDialog
          title={tr("Save to the library")}
          label={asksName ? tr("Name") : tr("File name")}
          note={asksName ? tr("also gives the file name") : undefined}
          name={drafts.field(`name ${editor.id}`, suggestion)}
          cards={dialog.cards}
          save={save}
          onClose={() => setDialog(null)}
        >
          {tr("It will be listed with the other games, ready to host.")}
        </SaveDialog>
      )}
    </div>
  );
}

function OpenGameDialog({ cards, onClose }: { cards: RulesetCard[]; onClose(): void }) {
  return (
    <Dialog title={tr("Start from a game")} onClose={onClose}>
      <ul class="open-game-list">
        {[{ id: NEW_GAME, name: tr("A new game"), placed: false }, ...cards].map((card) => (
          <li key={card.id}>
            <a class="row" href={`#${new URLSearchParams({ edit: card.id })}`} onClick={onClose}>
              <CoverArt card={card} />
              <span class="grow">{card.name}</span>
              {draftOf(card.id).read() !== null && <Badge tone="warning">{tr("Draft")}</Badge>}
            </a>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
