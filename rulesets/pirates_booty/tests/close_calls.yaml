name: a tackle from beyond the range counts when the rival agrees
players: [{name: Ann, at: [-90, 0]}, {name: Bob, at: [90, 0]}]
steps:
  - start
  - tick: 90
  - move: {Ann: [0, 0], Bob: [20, 0]}
  - act: {who: Ann, verb: grab, target: chest}
  - tick: 1
  - act: {who: Bob, verb: tackle}
  - tick: 1
  - expect: {players.Ann.inventory: [chest]}
  - act: {who: Ann, verb: confirm}
  - tick: 1
  - expect: {players.Ann.inventory: [], players.Ann.state.stunned: true}
---
name: a close call does not count once the treasure is stowed
players: [{name: Ann, at: [-90, 0]}, {name: Bob, at: [90, 0]}]
steps:
  - start
  - tick: 90
  - move: {Ann: [0, 0], Bob: [20, 0]}
  - act: {who: Ann, verb: grab, target: chest}
  - tick: 1
  - act: {who: Bob, verb: tackle}
  - move: {Ann: [-90, 0]}
  - tick: 2
  - act: {who: Ann, verb: confirm}
  - tick: 1
  - expect: {scores.red: 5, players.Ann.state.stunned: false}
