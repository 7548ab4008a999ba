# With seed 5, Ann hunts Bob.
name: a hit from beyond the range counts when its target agrees
seed: 5
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [22, 0]}, {name: Cy, at: [-50, 0]}, {name: Di, at: [0, 50]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: hit}
  - tick: 1
  - expect: {scores.Ann: 0, players.Bob.askedBy: [Ann]}
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {scores.Ann: 2, players.Bob.state.out: true}
---
name: where targets confirm every hit, silence means yes within the range, and no beyond it
seed: 5
options: {confirm: mutual}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [22, 0]}, {name: Cy, at: [-50, 0]}, {name: Di, at: [0, 50]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: hit}
  - tick: 11
  - expect: {scores.Ann: 0, players.Bob.askedBy: []}
  - move: {Ann: [15, 0]}
  - act: {who: Ann, verb: hit}
  - tick: 11
  - expect: {scores.Ann: 2}
