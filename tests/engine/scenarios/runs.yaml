name: a finished team is out of every selector's reach, and so is whoever joins it
ruleset:
  name: Relay
  version: 1
  teams: [{id: red}, {id: blue}]
  map:
    zones:
      - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}
      - {id: goal, shapes: [{kind: circle, center: {x: 100, y: 0}, radius: 20}]}
  scoring: {key: seconds, order: low, teamTotal: max}
  rules:
    - {id: clock, when: {kind: tick}, do: {kind: increment_state, target: any, key: seconds}}
    - {id: home, when: {kind: in_zone, who: any, zoneId: goal}, do: {kind: finish, target: {team: same}}}
players: [{name: Ann, at: [100, 0]}, {name: Bob, at: [0, 0]}, {name: Cy, at: [0, 0]}, {name: Di, at: [0, 0]}, {name: Ed, at: [0, 0], team: blue}]
steps:
  - start
  - tick: 5
  - join: {name: Flo, at: [0, 0]}
  - join: {name: Gus, team: red}
  - tick: 1
  - expect: {scores.red: 1, scores.blue: 6, players.Cy.finished: true, players.Bob.sees: [Di, Ed, Flo], players.Gus.finished: true}
  - leave: Ann
  - leave: Cy
  - leave: Gus
  - tick: 2
  - end
  - expect: {game.winners: [Ann, Cy, Gus]}
---
name: an option's cases pick a value, and firstOf skips only null
options: {hard: true}
ruleset:
  name: Cases
  version: 1
  options: [{id: hard, type: boolean, default: false}]
  map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
  gameState: {lives: {option: hard, cases: {true: 0, false: 5}}}
  onStart: {kind: set_state, target: game, key: left, value: {firstOf: [{ref: game.state.none}, {ref: game.state.lives}, 9]}}
players: [{name: Ann, at: [0, 0]}]
steps:
  - start
  - expect: {game.state.left: 0}
