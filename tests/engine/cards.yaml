name: Cards
version: 1
teams: [{id: red}, {id: blue}]
map:
  zones:
    - {id: park, name: Park, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}
    - {id: oak, name: Oak, tags: [tree], shapes: [{kind: circle, center: {x: 50, y: 0}, radius: 20}]}
    - {id: elm, name: Elm, tags: [tree], shapes: [{kind: circle, center: {x: -50, y: 0}, radius: 20}]}
theme: {zones: [{zoneId: elm, when: {key: teamId, value: blue}, visible: false}]}
playerJoinStates: [{score: 0}]
decks:
  - id: loot
    shuffled: false
    cards:
      - {id: gold, name: Gold, text: "Worth 5 to {player}.", state: {worth: 5}}
      - {id: tin, name: Tin, count: 2, state: {worth: 1}}
      - {id: curse, name: Curse, state: {worth: 0}}
  - {id: orders, hands: team, shuffled: false, reshuffle: false, cards: [{id: charge}, {id: hold}]}
interactions:
  - {verb: draw, target: self}
  - {verb: pick, target: self}
  - {verb: orders, target: self}
  - {verb: shuffle, target: self}
  - {verb: drop, target: self}
  - {verb: keep, target: self, params: [{id: card, type: choice, from: drawn, deck: loot}]}
  - verb: sell
    target: self
    params: [{id: card, type: choice, from: hand, deck: loot, where: {key: params.card.state.worth, op: gt, value: 0}}]
  - verb: melt
    target: self
    params: [{id: one, type: choice, from: hand, deck: loot}, {id: two, type: choice, from: hand, deck: loot}]
  - {verb: show, target: self, params: [{id: card, type: choice, from: hand, deck: loot, discard: false}]}
  - {verb: obey, target: self, params: [{id: card, type: choice, from: hand, deck: orders}]}
  - verb: rob
    target: self
    params: [{id: whom, type: choice, from: players, where: {key: teamId, op: ne, value: {ref: same.teamId}}}]
  - {verb: climb, target: self, params: [{id: tree, type: choice, from: zones, zoneTag: tree}]}
  - verb: bet
    target: self
    params: [{id: sum, type: choice, choices: [0, 5, 10], where: {key: score, op: gte, value: {ref: params.sum}}}]
  - {verb: hex, params: [{id: card, type: choice, from: hand, deck: loot}]}
rules:
  - {id: draw, when: {kind: interaction, verb: draw}, do: {kind: draw_cards, deck: loot, to: same}}
  - {id: pick, when: {kind: interaction, verb: pick}, do: {kind: draw_cards, deck: loot, to: any, count: 2, keep: 1}}
  - {id: orders, when: {kind: interaction, verb: orders}, do: {kind: draw_cards, deck: orders, to: {byTeam: red}}}
  - {id: shuffle, when: {kind: interaction, verb: shuffle}, do: {kind: shuffle_deck, deck: loot}}
  - {id: drop, when: {kind: interaction, verb: drop}, do: {kind: discard_cards, deck: loot, from: same, card: tin}}
  - {id: drawn, when: {kind: event, name: card_drawn}, do: {kind: set_state, target: same, key: last, value: {ref: params.card.name}}}
  - id: sell
    when: {kind: interaction, verb: sell}
    do: {kind: increment_state, target: same, key: score, by: {ref: params.card.state.worth}}
  - {id: show, when: {kind: interaction, verb: show}, do: {kind: set_state, target: same, key: said, value: {ref: params.card.text}}}
  - {id: obey, when: {kind: interaction, verb: obey}, do: {kind: increment_state, target: same, key: score}}
  - id: rob
    when: {kind: interaction, verb: rob}
    do: {kind: give_cards, deck: loot, from: {byId: {ref: params.whom}}, to: same, count: 1}
  - {id: climb, when: {kind: interaction, verb: climb}, do: {kind: set_state, target: same, key: said, value: {ref: params.tree.name}}}
  - {id: bet, when: {kind: interaction, verb: bet}, do: {kind: log, message: "{params.sum}"}}
  - {id: hex, when: {kind: interaction, verb: hex}, do: {kind: set_state, target: other, key: said, value: {ref: params.card}}}
hud:
  - {label: Left, value: {countCards: {deck: loot}}}
  - {label: Tin, value: {formula: "countCards('loot', any, 'tin')"}}
  - {label: Worth, value: {formula: "sumCards('loot', same, 'worth')"}}
bots: [{id: imp, name: Imp, speedMps: 0}]
countdownSeconds: 600
