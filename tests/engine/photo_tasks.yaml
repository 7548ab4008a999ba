name: Photos
version: 1
minPlayers: 1
teams: [{id: red, state: {score: 0}}, {id: blue, state: {score: 0}}]
scoring: {key: score, by: team, teamTotal: teamState}
winners: leaders
map:
  zones:
    - {id: park, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}
    - {id: oak, tags: [stop], shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}], challenge: {photo: true, qr: true}}
    - {id: elm, tags: [stop], shapes: [{kind: circle, center: {x: 100, y: 0}, radius: 20}], challenge: {photo: true, attempts: 1}}
    - {id: ash, tags: [stop], shapes: [{kind: circle, center: {x: 200, y: 0}, radius: 20}], challenge: {answers: [ash]}}
interactions:
  - {verb: visit, target: zone, zoneTag: stop, params: [{id: points, type: number, default: 10}], targetFilters: {key: zone.teamState.done, op: ne, value: true}}
rules:
  - id: score
    when: {kind: interaction, verb: visit}
    do:
      - {kind: increment_state, target: {team: same}, key: score, by: {ref: params.points}}
      - {kind: set_state, target: zone.teamState, key: done, value: true}
      - {kind: set_state, target: game, key: sentMs, value: {ref: params.sentMs}}
  - {id: sent, when: {kind: event, name: photo_sent}, do: {kind: set_state, target: game, key: sent, value: {ref: zone.teamState.photo}}}
  - {id: rejected, when: {kind: event, name: photo_rejected}, do: {kind: increment_state, target: {team: same}, key: score, by: -1}}
