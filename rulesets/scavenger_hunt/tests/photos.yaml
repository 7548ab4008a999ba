name: a team waits at a photo task until the host accepts a photo
ruleset:
  extends: scavenger_hunt
  map: {zones: [{id: park, zones: [{id: one, challenge: {prompt: Hug a tree., answers: [], photo: true}}]}]}
players: [{name: Ann, team: foxes, at: [0, 120]}]
steps:
  - start
  - tick: 1
  - act: {who: Ann, verb: check_in, photo: true}
  - expect: {players.Ann.objective: Stay here until your host has judged your photo.}
  - judge: {accept: false}
  - expect: {teams.foxes.state.next: 1}
  - act: {who: Ann, verb: check_in, photo: true}
  - judge: {accept: true}
  - expect: {teams.foxes.state.next: 2, scores.foxes: 1}
