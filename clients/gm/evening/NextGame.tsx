import { mdiSkipNext } from "@mdi/js";
import { Fragment } from "preact";
import { useEffect, useState } from "preact/hooks";
import { errorMessage } from "../../common/connection/http";
import { language as appLanguage, ENGLISH } from "../../common/i18n/language";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Badge } from "../../common/ui/Badge";
import { Button } from "../../common/ui/Button";
import { Dialog } from "../../common/ui/Dialog";
import { Notice } from "../../common/ui/Notice";
import { SegmentedControl } from "../../common/ui/SegmentedControl";
import type { RulesetCard } from "../../common/wire";
import { GameLanguageField } from "../library/GameLanguageField";
import { groupsOf } from "../library/gameGroups";
import { gameLanguage, missingLanguageNote } from "../library/gameLanguage";
import type { ConsoleProps } from "../props";
import { listSessionRulesets } from "../session/api";
import { playAreaOf } from "../venue/outsidePlayArea";
import { replacedMap, setLastMap } from "./lastMap";
import { ProvisionalWarning } from "./ProvisionalNotice";
import "./evening.css";

type Teams = "keep" | "shuffle" | "swap";

const teamOptions = (teamCount: number): { value: Teams; label: string }[] => [
  { value: "keep", label: tr("Keep teams") },
  { value: "shuffle", label: tr("Shuffle") },
  { value: "swap", label: teamCount > 2 ? trc("each team takes the next side", "Rotate") : tr("Swap sides") },
];

export function NextGameButton(props: ConsoleProps) {
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button look="signal" icon={mdiSkipNext} onClick={() => setChoosing(true)}>
        {tr("Next game")}
      </Button>
      {choosing && <NextGame {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The present game's languages. A session does not know its game's id, so the game is found by its name as played. */
function usePresentLanguages({ host, view: { setup } }: ConsoleProps, cards: RulesetCard[]): string[] {
  const [asPlayed, setAsPlayed] = useState<RulesetCard[]>();
  useEffect(() => {
    // After a failure the game can still be played again, in the same language.
    if (setup.language !== appLanguage) listSessionRulesets(host, setup.language).then(setAsPlayed, () => {});
  }, [host, setup.language]);
  const namesakes = (asPlayed ?? cards).filter(({ name }) => name === setup.name);
  return namesakes.find(({ id }) => !setup.saved || id === setup.saved.id)?.languages ?? [];
}

export function NextGame({ host, view, onClose }: ConsoleProps & { onClose(): void }) {
  const [cards, setCards] = useState<RulesetCard[]>([]);
  const [failure, setFailure] = useState<string>();
  /** Undefined means the same game again, with its current options and map. */
  const [chosen, setChosen] = useState<RulesetCard>();
  const [teams, setTeams] = useState<Teams>("keep");
  const [picked, setPicked] = useState<string>();
  const played = view.setup.language;
  const presentLanguages = usePresentLanguages({ host, view }, cards);
  // The present game may be in English only because it lacks the host's language.
  const language = chosen
    ? (picked ?? (played === ENGLISH ? gameLanguage.value : played))
    : (presentLanguages.find((one) => one === picked) ?? played);
  const languageNote = chosen && missingLanguageNote(chosen, language);
  useEffect(() => void listSessionRulesets(host).then(setCards, (error) => setFailure(errorMessage(error))), [host]);

  const { name, teams: present, teamChoice, code, gameNumber, map, venue } = view.setup;
  const staysInTeams = teamChoice && (chosen?.teamChoice ?? true);
  const asksTeams = staysInTeams && (chosen?.teams ?? present).length === present.length;
  const area = playAreaOf(map);
  const isOwnBoundary = venue.zones[0]?.redrawn || cards.some((card) => card.placed && card.name === name);
  /**
   * If the host switches game again from the new lobby, the map to compare with is still the earlier one, which they
   * have not yet checked.
   */
  const uncheckedMap = view.world.status === "stopped" ? replacedMap(view.setup) : null;
  const open = async () => {
    const outline = uncheckedMap?.outline ?? area?.shape;
    const offered = (uncheckedMap?.offered ?? isOwnBoundary) && !chosen?.placed;
    const game = { ruleset: chosen?.id, language };
    if (!(await host.command({ type: "next_game", ...game, teams: asksTeams ? teams : undefined }))) return;
    setLastMap(outline ? { code, gameNumber, outline, offered } : null);
    onClose();
    host.ui.openTab("game");
  };
  const unjudged = view.world.photos?.waiting ?? 0;
  const choice = (card: RulesetCard | undefined, title: string, text: string) => (
    <label key={card?.id} class="game-choice">
      <input type="radio" name="next-game" checked={chosen === card} onChange={() => setChosen(card)} />
      <span>
        <strong>{title}</strong> {card?.placed && <Badge tone="accent">{tr("Venue")}</Badge>}
      </span>{" "}
      <span class="hint">{card?.players && tr("{range} players", { range: card.players })}</span>{" "}
      {chosen === card && <span class="hint">{text}</span>}
    </label>
  );
  return (
    <Dialog title={tr("Choose the next game")} onClose={onClose}>
      <div class="game-choices" role="radiogroup" aria-label={tr("Game")}>
        {choice(undefined, tr("{game} again", { game: name }), tr("With the same map and options."))}
        {groupsOf(cards).map((group) => (
          <Fragment key={group.id}>
            <p class="eyebrow">{group.title}</p>
            {group.cards.map((card) => choice(card, card.name, card.abstract))}
          </Fragment>
        ))}
      </div>
      <GameLanguageField offered={chosen?.languages ?? presentLanguages} value={language} onChange={setPicked} />
      {languageNote && <Notice tone="warning">{languageNote}</Notice>}
      {failure && <Notice tone="danger">{failure}</Notice>}
      {chosen && area && (
        <Notice tone={isOwnBoundary && !chosen.placed ? "warning" : "plain"}>
          {chosen.placed
            ? tr("This venue brings its own map, where it was saved.")
            : isOwnBoundary
              ? tr("A game with another map drops your boundary. The checklist in its lobby can bring it back.")
              : tr("A game with another map has another boundary. Check it in the lobby.")}
        </Notice>
      )}
      <ProvisionalWarning host={host} view={view} />
      {unjudged > 0 && (
        <Notice tone="warning">
          {trn(
            "You have {count} photo left to judge, which cannot be done once the next game opens.",
            "You have {count} photos left to judge, which cannot be done once the next game opens.",
            unjudged,
          )}
        </Notice>
      )}
      {chosen && view.setup.unsavedVenue && (
        <Notice tone="warning">
          {tr("Another map also drops your zones and clues. To keep them, press Save venue first.")}
        </Notice>
      )}
      {asksTeams && (
        <SegmentedControl label={tr("Teams")} choices={teamOptions(present.length)} value={teams} onChange={setTeams} />
      )}
      {staysInTeams && !asksTeams && (
        <p class="hint">{tr("It has another number of teams, which you can arrange in its lobby.")}</p>
      )}
      <Button look="signal" large onClick={open}>
        {tr("Open its lobby")}
      </Button>
    </Dialog>
  );
}
