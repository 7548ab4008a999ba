import { mdiAccountGroup, mdiCodeBraces, mdiDeleteOutline, mdiFlagVariantOutline, mdiMapMarker } from "@mdi/js";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { RulesetCard } from "../../common/wire";
import { draftOf } from "../editor/drafts";
import { isSuggested } from "../library/gameGroups";
import { gameLanguage, missingLanguageNote } from "../library/gameLanguage";
import { goToEditor } from "../route";
import { CoverArt } from "./CoverArt";

interface Props {
  card: RulesetCard;
  onHost(): unknown;
  onTry(): unknown;
  onDelete(): unknown;
}

export function GameCard({ card, onHost, onTry, onDelete }: Props) {
  const { id, name, abstract, players, teams, placed, origin } = card;
  const languageNote = missingLanguageNote(card, gameLanguage.value);
  return (
    <li class="game-card">
      <CoverArt card={card} />
      <div class="game-card-title">
        <h4>{name}</h4>
        <p class="game-facts hint">
          {players && (
            <span>
              <Icon path={mdiAccountGroup} label={tr("Players")} /> {players.replace("-", "–")}
            </span>
          )}
          {teams.length > 1 && (
            <span>
              <Icon path={mdiFlagVariantOutline} /> {trn("{count} team", "{count} teams", teams.length)}
            </span>
          )}
          {placed && (
            <span>
              <Icon path={mdiMapMarker} /> {trc("tied to one place on the map", "Placed")}
            </span>
          )}
          {isSuggested(card) && <Badge tone="accent">{tr("Good first game")}</Badge>}
          {languageNote && <Badge tone="warning">{languageNote}</Badge>}
          {origin !== "bundled" && !placed && <code>{id}</code>}
          {draftOf(id).read() !== null && <Badge tone="warning">{tr("Draft")}</Badge>}
        </p>
      </div>
      <p class="game-card-abstract">{abstract}</p>
      <div class="game-card-actions row">
        <Button look="primary" label={tr("Host {game}", { game: name })} onClick={onHost}>
          {trc("button: host this game", "Host")}
        </Button>
        <Button label={tr("Try {game}", { game: name })} onClick={onTry}>
          {trc("button: try this game with bots", "Try")}
        </Button>
        <Button
          look="quiet"
          icon={mdiCodeBraces}
          label={tr("Open {game} in the editor", { game: name })}
          onClick={() => goToEditor(id)}
        />
        {origin === "saved" && (
          <ConfirmButton
            look="quiet"
            icon={mdiDeleteOutline}
            label={tr("Delete {name}", { name })}
            question={tr("Delete {name}?", { name })}
            consequence={
              placed
                ? tr("It leaves the library for good, with its map and printed codes. Sessions that are open carry on.")
                : tr("It leaves the library for good. Sessions that are open carry on.")
            }
            answer={tr("Delete")}
            onConfirm={onDelete}
          />
        )}
      </div>
    </li>
  );
}
