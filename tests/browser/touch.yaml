# A tag with close calls, in which Dee is hidden, and phones go stale quickly.
name: Touch
version: 1
briefing: Touch someone, and then press.
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 150}]}
gps: {staleMs: 8000}
interactions:
  - {verb: tag, label: Tag, rangeMeters: 10, closeCall: {meters: 25, timeoutMs: 30000}}
visibility:
  - {target: {key: player.name, value: Dee}, visible: false}
hud:
  - {label: Tags, value: {ref: same.state.score}}
playerJoinStates: [{score: 0}]
countdownSeconds: 600
rules:
  - id: count
    when: {kind: interaction, verb: tag}
    do: [{kind: increment_state, target: same, key: score, by: 1}]
