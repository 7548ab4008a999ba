name: the first team to enough captures wins
options: {captures: 2}
players: [{name: Ann, at: [-5, 0]}, {name: Bob, at: [5, 60]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [95, 30]}
  - act: {who: Ann, verb: take}
  - tick: 1
  - expect: {players.Ann.inventory: [blue_flag], players.Ann.objective: You have the flag! Run it to your base.}
  - move: {Ann: [-95, -30]}
  - tick: 1
  - expect: {scores.red: 1, items.blue_flag.inWorld: 1}
  - {act: {who: Ann, verb: take, target: red_flag}, refused: bad_target}
  - move: {Ann: [95, 30]}
  - act: {who: Ann, verb: take}
  - tick: 1
  - move: {Ann: [-95, -30]}
  - tick: 1
  - expect: {game.endReason: The last flag is home, game.winners: [Ann]}
---
name: a tagged carrier loses the flag, and when time runs out level, tags decide
options: {gameSeconds: 60}
players: [{name: Ann, at: [-5, 0]}, {name: Bob, at: [60, 30]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [95, 30]}
  - act: {who: Ann, verb: take}
  - tick: 1
  - expect: {players.Bob.objective: They have your flag! Tag the carrier.}
  - move: {Ann: [65, 30]}
  - {act: {who: Ann, verb: tag, target: Bob}, refused: bad_target}
  - act: {who: Bob, verb: tag}
  - tick: 1
  - expect: {players.Ann.state.jailed: true, players.Ann.inventory: [], items.blue_flag.inWorld: 1}
  - tick: 57
  - expect: {game.endReason: countdown, game.winners: [Bob]}
---
name: nobody tags from inside their own base, or tags someone who has not been home yet
players: [{name: Ann, at: [-5, 0]}, {name: Bob, at: [95, 30]}, {name: Cy, at: [60, 30]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [95, 35]}
  - {act: {who: Bob, verb: tag}, refused: not_eligible}
  - move: {Bob: [62, 30]}
  - {act: {who: Bob, verb: tag, target: Cy}, refused: bad_target}
---
name: a leaver's flag goes back to its base, and a latecomer joins the smaller team
players: [{name: Ann, at: [-5, 0]}, {name: Bob, at: [5, 60]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [95, 30]}
  - act: {who: Ann, verb: take}
  - tick: 1
  - move: {Ann: [10, 0]}
  - leave: Ann
  - join: {name: Cy, at: [-5, 0]}
  - tick: 2
  - move: {Cy: [95, 30]}
  - expect: {players.Cy.teamId: red, players.Cy.offers: [take]}
---
name: the button says why a defender in their base, or a raider, cannot tag
players: [{name: Ann, at: [-5, 0]}, {name: Bob, at: [5, 60]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [-95, -30], Bob: [-90, -30]}
  - tick: 1
  - expect: {players.Ann.reasons.tag: You cannot tag from inside your base.}
  - expect: {players.Bob.reasons.tag: You can only tag someone who is in your half.}
  - move: {Bob: [-40, -30]}
  - expect: {players.Bob.reasons.tag: null}
