# Ghosts are hidden, and nearly everything that a phone is sent could give one away.
name: Ghosts
version: 1
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 400}]}
    - {id: crypt, shapes: [{kind: circle, center: {x: 0, y: 200}, radius: 60}]}
teams: [{id: living}, {id: dead}]
playerJoinStates: [{score: 0, power: 0}]
publicState: [score]
visibility: [{target: {key: teamId, value: dead}, teamRelation: enemy, visible: false}]
theme: {playerHeadings: {others: [{visible: true}]}}
objectives: [{text: Find a ghost, navigation: {target: {kind: player, where: {key: teamId, value: dead}}}}]
hud: [{label: Power, value: {ref: same.state.power}}]
itemTypes: [{kind: relic, icon: {type: glyph, value: r}, visibleWithinMeters: 15}]
interactions:
  - {verb: banish, rangeMeters: 10, targetFilters: {key: power, op: lt, value: 3, refusal: Too strong}}
  - {verb: duel, rangeMeters: 10, confirm: mutual}
  - {verb: grab, rangeMeters: 10, closeCall: {meters: 150, timeoutMs: 3000}}
  - {verb: take, target: worldItem}
  - {verb: brood, target: self}
rules:
  - id: crypt
    when: {kind: entered_zone, zoneId: crypt}
    do:
      - {kind: increment_state, target: same, key: power}
      - {kind: send_event, to: same, event: {type: toast, text: "Power {same.state.power}"}}
      - {kind: log, message: "{player} is in the crypt"}
  - id: brood
    when: {kind: interaction, verb: brood}
    do: {kind: increment_state, target: same, key: power}
  - id: banish
    when: {kind: interaction, verb: banish}
    do: {kind: increment_state, target: same, key: score}
