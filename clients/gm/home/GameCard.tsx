import { mdiAccountGroup, mdiCodeBraces, mdiDeleteOutline, mdiFlagVariantOutline, mdiMapMarker } from "@mdi/js";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { ConfirmButton } from "../../common/ui/Dialog";
import { Icon } from "../../common/ui/Icon";
import type { RulesetCard } from "../../common/wire";
import { draftOf } from "../editor/drafts";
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
  return (
    <li class="game-card">
      <CoverArt card={card} />
      <div class="game-card-title">
        <h3>{name}</h3>
        <p class="game-facts hint">
          {players && (
            <span>
              <Icon path={mdiAccountGroup} label="Players" /> {players.replace("-", "–")}
            </span>
          )}
          {teams.length > 1 && (
            <span>
              <Icon path={mdiFlagVariantOutline} /> {teams.length} teams
            </span>
          )}
          {placed && (
            <span>
              <Icon path={mdiMapMarker} /> Placed
            </span>
          )}
          {origin !== "bundled" && !placed && <code>{id}</code>}
          {draftOf(id).read() !== null && <Badge tone="warning">Draft</Badge>}
        </p>
      </div>
      <p class="game-card-abstract">{abstract}</p>
      <div class="game-card-actions row">
        <Button look="primary" label={`Host ${name}`} onClick={onHost}>
          Host
        </Button>
        <Button label={`Try ${name}`} onClick={onTry}>
          Try
        </Button>
        <Button look="quiet" icon={mdiCodeBraces} label={`Open ${name} in the editor`} onClick={() => goToEditor(id)} />
        {origin === "saved" && (
          <ConfirmButton
            look="quiet"
            icon={mdiDeleteOutline}
            label={`Delete ${name}`}
            question={`Delete ${name}?`}
            consequence={`It leaves the library for good${placed ? ", with its map and printed codes" : ""}. Sessions that are open carry on.`}
            answer="Delete"
            onConfirm={onDelete}
          />
        )}
      </div>
    </li>
  );
}
