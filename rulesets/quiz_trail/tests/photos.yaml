name: a team goes on while its photo waits, and the wait costs it no time
ruleset: &photo_trail
  extends: quiz_trail
  map:
    zones:
      - id: park
        zones:
          - {id: one, challenge: {prompt: Hug a tree., answers: [], photo: true, attempts: 2}}
          - {id: three, remove: true}
          - {id: four, remove: true}
          - {id: five, remove: true}
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - tick: 2
  - act: {who: Ann, verb: check_in, photo: true}
  - tick: 2
  - expect: {players.Ann.objective: "Find Spiders, or any other checkpoint, and press Check in."}
  - move: {Ann: [105, 34]}
  - act: {who: Ann, verb: check_in, answer: "8"}
  - tick: 60
  - expect: {scores.foxes: 10, players.Ann.objective: You have been everywhere. Your host is judging your photos.}
  - judge: {accept: true, points: 25}
  - expect:
      players.Ann.punches: [one, two]
      teams.foxes.state.quickness: -5000
      players.Ann.objective: Your team has finished, with 35 points in 0:05. Go back to your host.
---
name: a checkpoint is lost once the host has rejected as many photos as it has attempts
ruleset: *photo_trail
players: [{name: Ann, at: [0, 110]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, photo: true}
  - judge: {accept: false}
  - expect: {players.Ann.hud.Checkpoints: 0}
  - act: {who: Ann, verb: check_in, photo: true}
  - judge: {accept: false}
  - expect: {players.Ann.hud.Checkpoints: 1, scores.foxes: 0}
---
name: a photo that is judged after the time is up decides the result
ruleset: *photo_trail
options: {gameSeconds: 60}
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [105, 34]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, photo: true}
  - tick: 5
  - act: {who: Bob, verb: check_in, answer: "8"}
  - tick: 60
  - expect: {game.status: ended, game.winners: [Bob]}
  - judge: {accept: true}
  - expect: {scores.foxes: 10, game.winners: [Ann]}
