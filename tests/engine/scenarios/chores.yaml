# The game that most of holds.yaml plays.
name: Chores
extends: park
interactions:
  - {verb: dig, target: zone, zoneTag: wet, holdMs: 3000, cooldownMs: 5000, initiatorFilters: {formula: not same.state.ill, refusal: You are ill.}}
  - {verb: heal, holdMs: 3000, targetFilters: {formula: other.state.ill, refusal: "{other} is well."}}
  - {verb: lift, target: worldItem, holdMs: 2000}
  - {verb: sicken, target: self}
items: [{kind: crown, spawnPointId: oak}]
rules:
  - {id: sickened, when: {kind: interaction, verb: sicken}, do: same.state.ill = true}
  - {id: dug, when: {kind: interaction, verb: dig}, do: zone.state.by = same.id}
  - {id: healed, when: {kind: interaction, verb: heal}, do: other.state.ill = false}
  - {id: began, when: {kind: event, name: hold_started}, do: same.state.began = params.verb}
  - {id: broke, when: {kind: event, name: hold_broken}, do: same.state.why = params.reason}
