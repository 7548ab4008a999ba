name: a team that starts in the middle goes all the way round, by answers and codes, and wins
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}]
steps:
  - expect: {players.Bob.zones: [park]}
  - start
  - tick: 1
  - expect: {players.Ann.zones: [one, park], players.Bob.zones: [park, three], players.Bob.sees: []}
  - move: {Bob: [104, -60]}
  - {act: {who: Bob, verb: check_in, answer: a globe}, refused: wrong_answer}
  - act: {who: Bob, verb: check_in, answer: A Map}
  - tick: 1
  - {act: {who: Bob, verb: check_in, scan: five}, refused: bad_target}
  - act: {who: Bob, verb: check_in, scan: four}
  - tick: 1
  - act: {who: Bob, verb: check_in, scan: five}
  - tick: 1
  - act: {who: Bob, verb: check_in, scan: six}
  - tick: 1
  - act: {who: Bob, verb: check_in, scan: one}
  - tick: 1
  - act: {who: Bob, verb: check_in, scan: two}
  - tick: 1
  - expect: {game.endReason: Every checkpoint is found, game.winners: [Bob]}
---
name: two teammates at once count once, and when time runs out level, the earlier team wins
options: {gameSeconds: 60}
players: [{name: Ann, at: [0, 120]}, {name: Bob, at: [104, -60]}, {name: Cy, at: [0, 120], team: foxes}]
steps:
  - start
  - act: {who: Bob, verb: check_in, answer: map}
  - tick: 5
  - act: {who: Ann, verb: check_in, answer: tree}
  - act: {who: Cy, verb: check_in, answer: tree}
  - tick: 55
  - expect: {scores.foxes: 1, scores.otters: 1, game.endReason: countdown, game.winners: [Bob]}
---
name: a team's progress outlasts a leaver, and a latecomer picks it up
players: [{name: Ann, at: [0, 120]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, answer: tree}
  - tick: 1
  - leave: Ann
  - join: {name: Cy, at: [0, 0]}
  - tick: 1
  - expect: {players.Cy.zones: [park, two], scores.foxes: 1}
---
name: the host gives back a checkpoint that was lost to a mistyped answer, and the team keeps its place on the course
ruleset:
  extends: scavenger_hunt
  map: {zones: [{id: park, zones: [{id: one, challenge: {attempts: 1}}]}]}
players: [{name: Ann, team: foxes, at: [0, 120]}]
steps:
  - start
  - tick: 1
  - act: {who: Ann, verb: check_in, answer: tre}
  - tick: 1
  - act: {who: Ann, verb: restore, target: one}
    refused: not_eligible
  - move: {Ann: [104, 60]}
  - tick: 1
  - act: {who: Ann, verb: check_in, answer: river}
  - tick: 1
  - correct: {kind: interact, target: Ann, verb: restore, other: one}
  - expect: {scores.foxes: 2, teams.foxes.state.missed: 0, teams.foxes.state.next: 3}
