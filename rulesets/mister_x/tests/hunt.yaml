name: one player is picked as Mister X, and is dealt a black ticket
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}, {name: Cy, at: [0, 0]}]
steps:
  - start
  - tick: 5
  - expect: {fired.pick_x: 1, fired.new_x: 1, fired.first_tickets: 1}
---
name: a sighting stays where it was, and a black ticket hides the next one
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 9
  - expect: {players.Ann.sees: [Bob], players.Xena.sees: [Ann, Bob], players.Xena.cards: [black], players.Ann.cards: []}
  - tick: 1
  - move: {Xena: [100, 100]}
  - act: {who: Xena, verb: play, params: {ticket: black}}
  - tick: 1
  - expect: {players.Ann.sees.Xena: [100, 0], players.Ann.toasts: [Mister X has been sighted!]}
  - correct: {kind: give_card, target: Xena, deckId: tickets, cardId: black}
  - {act: {who: Xena, verb: play, params: {ticket: black}}, refused: no_target}
  - tick: 59
  - expect: {players.Ann.sees.Xena: [100, 0], players.Ann.hud.Next sighting: 60000, fired.sighting: 2}
  - tick: 60
  - expect: {players.Ann.sees.Xena: [100, 100]}
---
name: a detective catches Mister X, but not in the head start
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - move: {Ann: [95, 0]}
  - tick: 1
  - {act: {who: Ann, verb: catch}, refused: not_eligible}
  - tick: 10
  - act: {who: Ann, verb: catch}
  - tick: 1
  - expect: {game.winners: [Ann, Bob]}
---
name: Mister X wins by lasting
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 1200
  - expect: {game.endReason: countdown, game.winners: [Xena]}
---
name: outside the area Mister X is shown live, cannot be asked about, and loses after a minute
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 10
  - move: {Xena: [400, 0]}
  - tick: 59
  - expect: {players.Ann.sees.Xena: [400, 0], players.Ann.reasons.radar: Mister X is missing, game.status: started}
  - tick: 2
  - expect: {game.winners: [Ann, Bob]}
---
name: the host hands the role to someone else, who takes over the tickets
options: {headStartMs: 10000, sightingMs: 60000}
players: [{name: Xena, at: [100, 0], team: x}, {name: Ann, at: [0, 0]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 12
  - correct: {kind: set_team, target: Xena, teamId: detectives}
  - correct: {kind: set_team, target: Bob, teamId: x}
  - tick: 1
  - expect: {players.Bob.cards: [black], players.Xena.cards: [], game.state.x: Bob}
