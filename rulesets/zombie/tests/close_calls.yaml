name: of two humans who are asked, only the first to agree is bitten
players: [{name: Ann, at: [0, 0], state: {zombie: true}}, {name: Bob, at: [20, 0]}, {name: Cy, at: [-20, 0]}]
steps:
  - start
  - tick: 16
  - act: {who: Ann, verb: bite, target: Bob}
  - act: {who: Ann, verb: bite, target: Cy}
  - act: {who: Cy, verb: confirm}
  - {act: {who: Bob, verb: confirm}, refused: no_claim}
  - tick: 1
  - expect: {players.Cy.state.zombie: true, players.Bob.state.zombie: false, scores.Ann: 1}
---
name: with a long range, a human whom the zombie cannot see is asked but not offered
options: {rangeMeters: 20}
players: [{name: Ann, at: [0, 0], state: {zombie: true}}, {name: Bob, at: [90, 0]}, {name: Cy, at: [-90, 0]}]
steps:
  - start
  - tick: 16
  - move: {Bob: [30, 0]}
  - expect: {players.Ann.offers: []}
  - act: {who: Ann, verb: bite}
  - expect: {players.Bob.askedBy: [Ann]}
