name: finders join the sardines, and the last seeker loses
players:
  - {name: Ann, team: sardines, at: [60, 0]}
  - {name: Bob, at: [55, 0]}
  - {name: Cy, at: [0, 0]}
  - {name: Di, at: [0, 0]}
steps:
  - start
  - {act: {who: Bob, verb: squeeze}, refused: not_eligible}
  - tick: 120
  - act: {who: Bob, verb: squeeze}
  - tick: 1
  - expect: {players.Bob.teamId: sardines, players.Cy.sees: [], players.Cy.hud.Still searching: 2}
  - move: {Cy: [55, 0], Di: [55, 0]}
  - act: {who: Cy, verb: squeeze}
  - act: {who: Di, verb: squeeze}
  - tick: 1
  - expect: {game.endReason: Only one seeker is left, game.winners: [Ann, Bob, Cy]}
---
name: one sardine is picked, and wins if nobody finds them
players: [{name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 899
  - expect: {fired.pick: 1, players.Ann.hud.Still searching: 2, game.status: started}
  - tick: 1
  - expect: {game.endReason: countdown}
