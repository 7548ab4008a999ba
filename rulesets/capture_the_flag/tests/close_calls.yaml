name: an intruder beyond the range goes to jail when they agree
players: [{name: Ann, at: [-30, 0]}, {name: Bob, at: [5, 0]}]
steps:
  - start
  - tick: 1
  - move: {Bob: [-10, 0]}
  - tick: 1
  - act: {who: Ann, verb: tag}
  - tick: 2
  - expect: {players.Bob.state.jailed: false}
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {players.Bob.state.jailed: true, teams.red.state.tags: 1}
---
name: a close call does not count once the intruder is back in their own half
players: [{name: Ann, at: [-30, 0]}, {name: Bob, at: [5, 0]}]
steps:
  - start
  - tick: 1
  - move: {Bob: [-10, 0]}
  - tick: 1
  - act: {who: Ann, verb: tag}
  - move: {Bob: [10, 0]}
  - tick: 2
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {players.Bob.state.jailed: false, teams.red.state.tags: 0}
