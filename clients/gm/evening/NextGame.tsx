import { mdiSkipNext } from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../../common/connection/http";
import type { RulesetCard } from "../../common/messages";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { Segments } from "../../common/ui/SegmentedControl";
import type { DeskProps } from "../props";
import { listRulesets } from "../session/api";
import { playAreaOf } from "../venue/outsidePlayArea";
import { noteLastMap, replacedMap } from "./lastMap";
import "./evening.css";

type Teams = "keep" | "shuffle" | "swap";

const waysWith = (teamCount: number): { value: Teams; label: string }[] => [
  { value: "keep", label: "Keep teams" },
  { value: "shuffle", label: "Shuffle" },
  { value: "swap", label: teamCount > 2 ? "Rotate" : "Swap sides" },
];

/** The host's venues, their other games, and then those that came with WAGE. */
const rankOf = ({ origin, placed }: RulesetCard) => (origin === "bundled" ? 2 : placed ? 0 : 1);

export function NextGameButton(props: DeskProps) {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button look="signal" icon={mdiSkipNext} onClick={() => setChoosing(true)}>
        Next game
      </Button>
      {choosing && <NextGame {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

export function NextGame({ gm, view, onClose }: DeskProps & { onClose(): void }) {
  const [cards, setCards] = useState<RulesetCard[]>([]);
  const [failure, setFailure] = useState<string>();
  /** Without one, it is the same game again, with its options and its map as they are. */
  const [chosen, setChosen] = useState<RulesetCard>();
  const [teams, setTeams] = useState<Teams>("keep");
  useEffect(() => void listRulesets().then(setCards, (error) => setFailure(messageOf(error))), []);

  const { name, teams: present, teamChoice, code, gameNumber, map, venue } = view.setup;
  const staysInTeams = teamChoice && (chosen?.teamChoice ?? true);
  const asksTeams = staysInTeams && (chosen?.teams ?? present).length === present.length;
  const area = playAreaOf(map);
  const isOwnBoundary = venue.zones[0]?.redrawn || cards.some((card) => card.placed && card.name === name);
  /** A host who changes their mind in the new lobby has still to be asked about the map before it. */
  const unanswered = view.world.status === "stopped" ? replacedMap(view.setup) : null;
  const open = async () => {
    const outline = unanswered?.outline ?? area?.shape;
    const offered = (unanswered?.offered ?? isOwnBoundary) && !chosen?.placed;
    if (!(await gm.command({ type: "next_game", ruleset: chosen?.id, teams: asksTeams ? teams : undefined }))) return;
    noteLastMap(outline ? { code, gameNumber, outline, offered } : null);
    onClose();
    gm.desk.open("game");
  };
  const choice = (card: RulesetCard | undefined, title: string, text: string) => (
    <label key={card?.id} class="game-choice">
      <input type="radio" name="next-game" checked={chosen === card} onChange={() => setChosen(card)} />
      <span>
        <strong>{title}</strong> {card?.placed && <Badge tone="accent">Venue</Badge>}
      </span>{" "}
      <span class="hint">{card?.players && `${card.players} players`}</span>{" "}
      {chosen === card && <span class="hint">{text}</span>}
    </label>
  );
  return (
    <Dialog title="Choose the next game" onClose={onClose}>
      <div class="game-choices" role="radiogroup" aria-label="Game">
        {choice(undefined, `${name} again`, "With the same map and options.")}
        {[...cards].sort((a, b) => rankOf(a) - rankOf(b)).map((card) => choice(card, card.name, card.abstract))}
      </div>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {chosen && area && (
        <Notice tone={isOwnBoundary && !chosen.placed ? "warning" : "plain"}>
          {chosen.placed
            ? "This venue brings its own map, where it was saved."
            : isOwnBoundary
              ? "A game with another map drops your boundary. The checklist in its lobby can bring it back."
              : "A game with another map has another boundary. Check it in the lobby."}
        </Notice>
      )}
      {asksTeams && <Segments label="Teams" choices={waysWith(present.length)} value={teams} onChange={setTeams} />}
      {staysInTeams && !asksTeams && (
        <p class="hint">It has another number of teams, which you can arrange in its lobby.</p>
      )}
      <Button look="signal" large onClick={open}>
        Open its lobby
      </Button>
    </Dialog>
  );
}
