name: a photo makes no claim until the host accepts it, and the rules read the host's points
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Ann, verb: visit, answer: a photo}
    refused: wrong_answer
  - tick: 1
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Bob, verb: visit, photo: true}
  - tick: 3
  - expect: {teams.red.state.score: 0, game.state.sent: waiting}
  - judge: {accept: true}
  - judge: {accept: true, points: 0}
  - expect: {teams.red.state.score: 10, teams.blue.state.score: 0, game.state.sentMs: 1000}
  - act: {who: Al, verb: visit, target: oak, photo: true}
    refused: bad_target
---
name: a rejection reaches the rules at once and uses an attempt, and undoing it puts the photo back in the queue
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Bob, verb: visit, photo: true}
  - act: {who: Bob, verb: visit, photo: true}
    refused: photo_waiting
  - pause
  - judge: {accept: false}
    label: verdict
  - expect: {teams.blue.state.score: -1}
  - resume
  - act: {who: Bob, verb: visit, photo: true}
    refused: no_attempts
  - undo: verdict
  - judge: {accept: true}
  - expect: {teams.blue.state.score: 10}
---
name: three of a team's photos can wait at a zone, and only one of them counts
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Al, verb: visit, photo: true}
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Al, verb: visit, photo: true}
    refused: photo_waiting
  - judge: {who: Al, accept: true}
  - judge: {accept: true}
    refused: unknown_photo
  - expect: {teams.red.state.score: 10}
---
name: a printed code does in place of a photo, which then needs no verdict
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Al, verb: visit, scan: oak}
  - tick: 1
  - judge: {accept: false}
    refused: unknown_photo
  - expect: {teams.red.state.score: 10}
---
name: a photo is taken from a zone with a photo task, or within two minutes of leaving it
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - tick: 1
  - act: {who: Bob, verb: visit, target: oak, photo: true}
    refused: out_of_range
  - move: {Ann: [200, 0]}
  - tick: 121
  - act: {who: Ann, verb: visit, target: ash, photo: true}
    refused: no_target
  - act: {who: Ann, verb: visit, target: oak, photo: true}
  - tick: 1
  - act: {who: Ann, verb: visit, target: oak, photo: true}
    refused: out_of_range
  - expect: {game.state.sent: waiting}
---
name: a photo counts for the team that took it, though its sender has changed sides or left
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Bob, verb: visit, photo: true}
  - correct: {kind: set_team, target: Ann, teamId: blue}
  - leave: Bob
  - tick: 2
  - judge: {accept: true, points: 3}
  - judge: {accept: true, points: 4}
  - expect: {teams.red.state.score: 3, teams.blue.state.score: 4, players.Ann.teamId: blue}
---
name: a verdict after the end changes the result
ruleset: ../photo_tasks.yaml
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Al, team: red, at: [0, 0]}
  - {name: Bob, team: blue, at: [100, 0]}
steps:
  - start
  - act: {who: Ann, verb: visit, photo: true}
  - act: {who: Bob, verb: visit, photo: true}
  - judge: {accept: true}
  - end
  - expect: {game.winners: [Al, Ann]}
  - judge: {accept: true, points: 20}
  - expect: {game.status: ended, game.winners: [Bob]}
