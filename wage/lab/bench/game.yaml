# What `wage bench` plays: three zones, a pair rule, a timed score, an offer and a marker.
name: Load
version: 1
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: rectangle, from: {x: -400, y: -400}, to: {x: 400, y: 400}}]}
    - {id: east, shapes: [{kind: circle, center: {x: 20, y: 0}, radius: 15}]}
    - {id: west, shapes: [{kind: circle, center: {x: -20, y: 0}, radius: 15}]}
playerJoinStates: [{it: true, score: 0}, {it: false, score: 0}]
theme:
  playerMarkers: [{when: {key: it, value: true}, color: "#cc2222"}, {color: "#22aa55"}]
objectives: [{when: {key: it, value: true}, text: Catch someone}, {text: Keep away}]
interactions:
  - {verb: tag, label: Tag, rangeMeters: 10, initiatorFilters: [{key: it, value: true}]}
rules:
  - {id: out, when: {kind: left_zone, who: any, zoneId: field}, do: [{kind: send_event, to: same, event: {type: toast, text: Come back}}]}
  - {id: east, when: {kind: entered_zone, who: any, zoneId: east}, do: [{kind: increment_state, target: same, key: score, by: 1}]}
  - {id: west, when: {kind: entered_zone, who: any, zoneId: west}, do: [{kind: increment_state, target: same, key: score, by: 1}]}
  - {id: met, when: {kind: proximity, a: any, b: any, meters: 10}, do: [{kind: increment_state, target: same, key: met, by: 1}]}
  - id: timed
    when: {kind: and, children: [{kind: state_equals, who: any, key: it, value: false}, {kind: tick, everyMs: 5000}]}
    do: [{kind: increment_state, target: same, key: score, by: 1}]
  - id: tag
    when: {kind: interaction, verb: tag}
    do: [{kind: set_state, target: same, key: it, value: false}, {kind: set_state, target: other, key: it, value: true}]
