name: a friend beyond the range is revived when they agree
players: [{name: Ann, at: [0, 0], state: {down: true, health: 0}}, {name: Bob, at: [-20, 0]}]
steps:
  - start
  - act: {who: Bob, verb: revive}
  - tick: 1
  - expect: {players.Ann.state.down: true, players.Ann.askedBy: [Bob]}
  - act: {who: Ann, verb: confirm}
  - tick: 1
  - expect: {players.Ann.state.down: false}
