name: a card is drawn, shown and played, and rules read it
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - {act: {who: Ann, verb: sell, params: {card: gold}}, refused: no_target}
  - act: {who: Ann, verb: draw}
  - tick: 1
  - expect: {players.Ann.cards: [gold], players.Ann.state.last: Gold, players.Bob.cards: [], players.Ann.hud.Left: 3}
  - {act: {who: Ann, verb: sell, params: {card: tin}}, refused: bad_params}
  - {act: {who: Ann, verb: sell, params: {card: gold, card.state.worth: 9}}, refused: bad_params}
  - act: {who: Ann, verb: show, params: {card: gold}}
  - tick: 1
  - expect: {players.Ann.cards: [gold], players.Ann.state.said: Worth 5 to Ann.}
  - {act: {who: Ann, verb: sell, params: {card: gold}}, label: sale}
  - tick: 1
  - expect: {players.Ann.cards: [], players.Ann.state.score: 5, players.Ann.choices.bet.sum: ["0", "5"]}
  - undo: sale
  - expect: {players.Ann.cards: [gold], players.Ann.state.score: 0, players.Ann.choices.bet.sum: ["0"]}
---
name: draw two and keep one, and the discards become the deck
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - act: {who: Ann, verb: pick}
  - tick: 1
  - expect: {players.Ann.drawn: [gold, tin], players.Ann.cards: [], players.Bob.drawn: [curse, tin], players.Cy.drawn: []}
  - {act: {who: Ann, verb: keep, params: {card: curse}}, refused: bad_params}
  - act: {who: Ann, verb: keep, params: {card: tin}}
  - act: {who: Bob, verb: keep, params: {card: curse}}
  - tick: 2
  - expect: {players.Ann.drawn: [], players.Ann.cards: [tin], players.Bob.state.last: Curse, players.Ann.hud.Left: 0}
  - {act: {who: Bob, verb: sell, params: {card: curse}}, refused: no_target}
  - act: {who: Ann, verb: draw}
  - tick: 1
  - expect: {players.Ann.cards: [gold, tin], players.Ann.hud.Left: 1, players.Ann.hud.Tin: 1}
  - expect: {players.Ann.hud.Worth: 6, players.Bob.hud.Worth: 0}
  - act: {who: Ann, verb: drop}
  - act: {who: Bob, verb: rob, params: {whom: Ann}}
  - tick: 1
  - act: {who: Ann, verb: shuffle}
  - tick: 1
  - expect: {players.Ann.cards: [], players.Bob.cards: [curse, gold], players.Ann.hud.Left: 2}
---
name: a team shares one hand, and only the first to play its card counts
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - act: {who: Ann, verb: orders}
  - tick: 1
  - expect: {players.Ann.cards: [charge], players.Cy.cards: [charge], players.Bob.cards: []}
  - act: {who: Cy, verb: obey, params: {card: charge}}
  - act: {who: Ann, verb: obey, params: {card: charge}}
  - tick: 1
  - expect: {fired.obey: 1, players.Ann.cards: []}
  - act: {who: Ann, verb: orders}
  - tick: 1
  - act: {who: Ann, verb: orders}
  - tick: 1
  - expect: {players.Ann.cards: [hold]}
---
name: one copy of a card cannot answer two params
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - act: {who: Ann, verb: draw}
  - tick: 1
  - act: {who: Ann, verb: draw}
  - tick: 1
  - {act: {who: Ann, verb: melt, params: {one: tin, two: tin}}, refused: bad_params}
  - act: {who: Ann, verb: draw}
  - tick: 1
  - act: {who: Ann, verb: melt, params: {one: tin, two: tin}}
  - tick: 1
  - expect: {players.Ann.cards: [gold]}
---
name: players and zones are choices, but not a hidden zone
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - expect:
      players.Ann.choices.rob.whom: [Bob]
      players.Bob.choices.rob.whom: [Ann, Cy]
      players.Ann.choices.climb.tree: [Oak, Elm]
      players.Bob.choices.climb.tree: [Oak]
  - {act: {who: Bob, verb: climb, params: {tree: elm}}, refused: bad_params}
  - act: {who: Ann, verb: climb, params: {tree: elm}}
  - tick: 1
  - expect: {players.Ann.state.said: Elm}
---
name: the host gives, takes and plays cards, and a leaver's are discarded
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}, {name: Cy, at: [0, -100], team: red}]
steps:
  - start
  - correct: {kind: give_card, target: Ann, deckId: loot, cardId: gold}
  - {correct: {kind: give_card, target: Bob, deckId: loot, cardId: gold}, refused: invariant}
  - {correct: {kind: give_card, target: Bob, deckId: loot, cardId: golf}, refused: invariant}
  - {correct: {kind: take_card, target: Bob, deckId: loot, cardId: gold}, refused: invariant}
  - correct: {kind: take_card, target: Ann, deckId: loot, cardId: gold}
  - correct: {kind: give_card, target: Bob, deckId: loot, cardId: gold}
  - correct: {kind: interact, target: Bob, verb: sell, params: {card: gold}}
  - expect: {players.Ann.cards: [], players.Bob.cards: [], players.Bob.state.score: 5}
  - correct: {kind: give_card, target: Cy, deckId: loot, cardId: gold}
  - leave: Cy
  - act: {who: Ann, verb: shuffle}
  - tick: 1
  - expect: {players.Ann.hud.Left: 4}
---
name: a bot keeps the first card that it draws, and plays its first card
ruleset: ../cards.yaml
players: [{name: Ann, at: [0, 0], team: red}]
steps:
  - bots: {class: imp}
  - start
  - move: {Imp 1: [100, 0]}
  - act: {who: Ann, verb: pick}
  - tick: 2
  - expect: {fired.hex: 0}
  - move: {Imp 1: [5, 0]}
  - tick: 5
  - expect: {fired.hex: 1}
