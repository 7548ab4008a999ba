name: a tag from beyond the range counts when its target agrees, and the other question is then too late
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [18, 0]}, {name: Cy, at: [-24, 0]}, {name: Di, at: [0, 26]}]
steps:
  - start
  - expect: {players.Ann.closeCalls: [Bob, Cy]}
  - act: {who: Ann, verb: tag, target: Bob}
  - act: {who: Ann, verb: tag, target: Cy}
  - tick: 2
  - expect: {players.Ann.state.it: true, players.Bob.askedBy: [Ann], players.Ann.askedBy: []}
  - act: {who: Bob, verb: confirm}
  - act: {who: Cy, verb: confirm}
  - tick: 1
  - expect: {players.Bob.state.it: true, count.it: 1, fired.tag: 1}
---
name: the host counts a tag that its target denied, once
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [18, 0]}]
steps:
  - start
  - act: {who: Ann, verb: tag}
  - act: {who: Bob, verb: deny}
  - tick: 1
  - expect: {players.Ann.state.it: true, game.disputes: ["Bob denied Ann: Tag, a close call at 18 m"]}
  - {correct: {kind: close_call, target: Bob, other: Ann}, refused: invariant}
  - correct: {kind: close_call, target: Ann, other: Bob}
  - expect: {players.Bob.state.it: true, game.disputes: []}
  - {correct: {kind: close_call}, refused: invariant}
---
name: the band follows the range
options: {rangeMeters: 30}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [30, 0]}, {name: Cy, at: [45, 0]}, {name: Di, at: [46, 0]}]
steps:
  - start
  - expect: {players.Ann.closeCalls: [Cy]}
---
name: with close calls off, only the range counts
options: {closeCalls: false}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [11, 0]}]
steps:
  - start
  - {act: {who: Ann, verb: tag, target: Bob}, refused: out_of_range}
  - expect: {players.Ann.offers: [], players.Bob.askedBy: []}
