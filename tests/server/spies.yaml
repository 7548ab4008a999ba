name: Spies
version: 1
map: {zones: [{id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}]}
latecomers: open
teams: [{id: red}, {id: blue}, {id: spies, secret: true, appearsAs: red}]
playerJoinStates: [{score: 1}]
interactions:
  - {verb: heal, teamRelation: same}
  - {verb: bandage, teamRelation: same, holdMs: 2000}
  - {verb: shoot, teamRelation: different}
  - {verb: accuse, targetFilters: {key: teamId, value: spies, refusal: "{other} is in {other.team.name}."}}
  - {verb: nudge, trigger: auto, teamRelation: same, cooldownMs: 2000}
  - {verb: greet, byCode: true, teamRelation: same}
rules:
  - {id: heal, when: {kind: interaction, verb: heal}, do: {kind: increment_state, target: other, key: score}}
  - {id: greet, when: {kind: interaction, verb: greet}, do: {kind: increment_state, target: same, key: score}}
  - {id: nudge, when: {kind: interaction, verb: nudge}, do: {kind: set_state, target: same, key: nudged, value: {ref: other.id}}}
visibility: [{teamRelation: different, visible: false}]
theme: {playerMarkers: [{when: {key: teamId, value: spies}, color: black}]}
objectives: [{text: Find a spy., navigation: {target: {kind: player, where: {key: teamId, value: spies}}}}]
hud: [{label: Reds, value: {count: {where: {key: teamId, value: red}}}}]
