name: a freeze and a thaw from beyond the range count when their target agrees
players: [{name: Ann, at: [0, 0], state: {freezer: true}}, {name: Bob, at: [20, 0]}, {name: Cy, at: [40, 0]}, {name: Di, at: [-60, 0]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: freeze}
  - act: {who: Bob, verb: confirm}
  - tick: 6
  - act: {who: Cy, verb: thaw}
  - tick: 1
  - expect: {players.Bob.state.frozen: true, players.Bob.askedBy: [Cy]}
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {players.Bob.state.frozen: false, scores.Ann: 1, scores.Cy: 1}
---
name: a thaw does not count if the friend is frozen while it waits
players: [{name: Ann, at: [0, 0], state: {freezer: true}}, {name: Bob, at: [20, 0]}, {name: Cy, at: [40, 0]}, {name: Di, at: [-60, 0]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: freeze}
  - act: {who: Bob, verb: confirm}
  - tick: 6
  - act: {who: Cy, verb: thaw}
  - move: {Ann: [45, 0]}
  - act: {who: Ann, verb: freeze, target: Cy}
  - tick: 1
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {count.frozen: 2, scores.Cy: 0}
