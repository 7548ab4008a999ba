name: a spotted hider is jailed when It reaches the can, and a kick frees them
players:
  - {name: Ann, team: it, at: [0, 60]}
  - {name: Bob, at: [0, 80]}
  - {name: Cy, at: [20, 60]}
steps:
  - start
  - tick: 45
  - act: {who: Ann, verb: spot, target: Bob}
  - tick: 1
  - expect: {players.Bob.state.status: spotted, players.Ann.objective: Go to the can.}
  - move: {Ann: [0, 0]}
  - tick: 1
  - expect: {players.Bob.objective: Wait in jail., players.Cy.hud.In jail: 1}
  - move: {Bob: [0, 5], Cy: [5, 0]}
  - tick: 1
  - {act: {who: Bob, verb: kick}, refused: not_eligible}
  - act: {who: Cy, verb: kick}
  - tick: 1
  - expect: {players.Bob.state.status: free}
---
name: It wins by jailing everyone
players:
  - {name: Ann, team: it, at: [0, 0]}
  - {name: Bob, at: [0, 22]}
  - {name: Cy, at: [0, 60]}
steps:
  - start
  - tick: 45
  - expect: {players.Ann.reasons.spot: No guarding the can}
  - move: {Ann: [0, 40]}
  - act: {who: Ann, verb: spot, target: Bob}
  - tick: 1
  - act: {who: Ann, verb: spot, target: Cy}
  - tick: 1
  - move: {Ann: [0, 0]}
  - tick: 1
  - expect: {game.endReason: Everyone is in jail, game.winners: [Ann]}
