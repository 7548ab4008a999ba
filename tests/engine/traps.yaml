name: Traps
version: 1
countdownSeconds: 600
teams: [{id: red}, {id: blue}]
map: {zones: [{id: park, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}]}
interactions:
  - {verb: lay, target: self}
  - {verb: clear, target: self}
  - {verb: camp, target: self}
  - {verb: shrink, target: self}
  - {verb: rest, target: zone, zoneId: camp}
  - {verb: defuse, target: zone, zoneTag: trap}
rules:
  - id: lay
    when: {kind: interaction, verb: lay}
    do: {kind: make_zone, at: same, radius: 20, tags: trap, name: "{player}'s trap", state: {owner: {ref: same.id}}, visibleTo: same.team}
  - id: sprung
    when: {kind: entered_zone, who: any, zoneTag: trap}
    if: zone.state.owner != same.id
    do: [same.state.hits += 1, {kind: remove_zone}]
  - {id: clear, when: {kind: interaction, verb: clear}, do: {kind: remove_zone, zoneTag: trap, where: zone.state.owner == same.id}}
  - {id: defuse, when: {kind: interaction, verb: defuse}, do: {kind: remove_zone}}
  - {id: camp, when: {kind: interaction, verb: camp}, do: {kind: make_zone, id: camp, name: Camp, at: same, radius: 30, forMs: 10000}}
  - {id: shrink, when: {kind: interaction, verb: shrink}, do: {kind: resize_zone, zoneId: camp, scale: 0.5}}
  - {id: arrive, when: {kind: entered_zone, who: any, zoneId: camp}, do: same.state.arrivals += 1}
  - {id: rest, when: {kind: interaction, verb: rest}, do: zone.playerState.rests += 1}
objectives: [{text: Find a trap, navigation: {target: {kind: zone, zoneTag: trap}}}]
hud:
  - {label: Camp, value: {formula: "distance(same, zones.camp)"}}
  - {label: Rests, value: {ref: zones.camp.playerState.rests}}
