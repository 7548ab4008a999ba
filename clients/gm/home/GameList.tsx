import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { tr, trc, trn } from "../../common/i18n/translate";
import { Button } from "../../common/ui/Button";
import { Field } from "../../common/ui/Field";
import type { RulesetCard } from "../../common/wire";
import { GameLanguageField } from "../library/GameLanguageField";
import { type GroupId, groupsOf, matchesSearch, suitsGroupOf } from "../library/gameGroups";
import { gameLanguage } from "../library/gameLanguage";

interface Props {
  cards: RulesetCard[];
  renderCard(card: RulesetCard): ComponentChildren;
}

/** The library's games in groups, with filters by words, by the number of players and by group. */
export function GameList({ cards, renderCard }: Props) {
  const [search, setSearch] = useState("");
  const [size, setSize] = useState("");
  const [onlyGroup, setOnlyGroup] = useState<GroupId | null>(null);
  const players = Number(size);
  const matching = cards.filter((card) => matchesSearch(card, search) && (players < 1 || suitsGroupOf(card, players)));
  const shown = groupsOf(matching).filter(({ id }) => id === (onlyGroup ?? id));
  const count = shown.flatMap((group) => group.cards).length;
  const showAll = () => {
    setSearch("");
    setSize("");
    setOnlyGroup(null);
  };
  return (
    <section class="stack game-list">
      <header class="row">
        <h2>{tr("Host a game")}</h2>
        <p class="hint" role="status">
          {trn("{count} game", "{count} games", count)}
        </p>
      </header>
      <div class="game-filters">
        <Field label={tr("Find a game")}>
          <input type="search" value={search} onInput={(event) => setSearch(event.currentTarget.value)} />
        </Field>
        <Field label={trc("how many people will play", "Group size")}>
          <input
            type="number"
            inputMode="numeric"
            min={1}
            value={size}
            onInput={(event) => setSize(event.currentTarget.value)}
          />
        </Field>
        <GameLanguageField
          offered={cards.flatMap(({ languages }) => languages)}
          value={gameLanguage.value}
          onChange={(picked) => {
            gameLanguage.value = picked;
          }}
        />
      </div>
      <div class="game-groups">
        {groupsOf(cards).map(({ id, title }) => (
          <Button key={id} pressed={id === onlyGroup} onClick={() => setOnlyGroup(id === onlyGroup ? null : id)}>
            {title}
          </Button>
        ))}
      </div>
      {shown.map(({ id, title, cards: inGroup }) => (
        <section key={id} class="stack game-group" aria-label={title}>
          <h3>{title}</h3>
          <ul class="card-grid">{inGroup.map(renderCard)}</ul>
        </section>
      ))}
      {count === 0 && <p>{tr("No game matches.")}</p>}
      {count < cards.length && <Button onClick={showAll}>{tr("Show all games")}</Button>}
    </section>
  );
}
