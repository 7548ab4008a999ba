name: a bomb passed from beyond the range changes hands when its target agrees
players: [{name: Ann, at: [0, 0], state: {haunted: true}}, {name: Bob, at: [20, 0]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: pass_bomb}
  - tick: 2
  - expect: {players.Ann.state.bomb: true}
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {players.Bob.state.bomb: true, count.bomb: 1}
---
name: the question lapses within the eight seconds between a bang and the next bombs
players: [{name: Ann, at: [0, 0], state: {haunted: true}}, {name: Bob, at: [20, 0]}]
steps:
  - start
  - tick: 20
  - act: {who: Ann, verb: pass_bomb}
  - tick: 8
  - {act: {who: Bob, verb: confirm}, refused: no_claim}
  - expect: {players.Ann.state.bomb: true}
