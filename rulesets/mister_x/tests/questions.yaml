name: radar shades where Mister X is not, who draws two tickets and keeps one
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 10
  - expect: {players.Ann.offers: [radar, thermometer]}
  - act: {who: Ann, verb: radar, params: {meters: 50}}
  - act: {who: Bob, verb: radar, params: {meters: 200}}
  - tick: 2
  - expect:
      players.Bob.toasts: ["Radar: Mister X is not within 50 m of Ann."]
      players.Ann.inside: ["", area, yard]
      players.Xena.inside: [area]
      players.Xena.drawn.count: 2
      players.Ann.hud.Questions: 5
      players.Ann.reasons.radar: Wait 0:29
  - tick: 29
  - act: {who: Bob, verb: radar, params: {meters: 200}}
  - move: {Ann: [0, 150]}
  - tick: 2
  - expect: {players.Ann.inside: ["", area], players.Bob.inside: [area], players.Xena.inside: [area]}
  - tick: 30
  - expect: {players.Ann.madeZones: []}
---
name: a thermometer answers after 50 m, and shades the far side
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 10
  - act: {who: Ann, verb: thermometer}
  - tick: 1
  - move: {Ann: [-30, 0]}
  - tick: 1
  - expect: {players.Ann.objective: "Thermometer: walk 20 m further from where you pressed.", players.Xena.drawn: []}
  - move: {Ann: [-50, 0]}
  - tick: 2
  - expect:
      players.Bob.toasts: ["Thermometer: Ann got colder."]
      players.Ann.inside: ["", area]
      players.Xena.inside: [area]
      players.Xena.drawn.count: 2
---
name: a bus ticket delays the sighting, and an underground ticket stops questions
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 10
  - correct: {kind: give_card, target: Xena, deckId: tickets, cardId: bus}
  - correct: {kind: give_card, target: Xena, deckId: tickets, cardId: underground}
  - act: {who: Xena, verb: play, params: {ticket: bus}}
  - tick: 1
  - act: {who: Xena, verb: play, params: {ticket: underground}}
  - tick: 1
  - expect: {players.Ann.hud.Next sighting: 118000, players.Ann.reasons.radar: Wait 3:00, players.Xena.cards: [black]}
