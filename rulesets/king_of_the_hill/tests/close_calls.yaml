name: a shove from beyond the range counts when its target agrees
players:
  - {name: Ann, at: [-10, 0], team: red, state: {out: false}}
  - {name: Bob, at: [40, 0], team: blue, state: {out: false}}
steps:
  - start
  - tick: 32
  - move: {Bob: [10, 0]}
  - tick: 1
  - act: {who: Bob, verb: shove}
  - tick: 1
  - expect: {players.Ann.state.out: false, players.Ann.askedBy: [Bob]}
  - act: {who: Ann, verb: confirm}
  - tick: 1
  - expect: {players.Ann.state.out: true}
