# Each expression depends on its binding in another way, or on something that an action or a bot changes.
name: Sharing
version: 1
teams: [{id: red, state: {goal: 1}}, {id: blue, state: {goal: 2}}]
map:
  zones:
    - id: field
      placeable: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 60}]
      zones:
        - {id: west, tags: [post], shapes: [{kind: circle, center: {x: -10, y: 0}, radius: 15}]}
        - {id: state, tags: [post], state: {n: 0}, shapes: [{kind: circle, center: {x: 10, y: 0}, radius: 15}]}
playerJoinStates: [{mark: true}, {mark: 1}, {mark: "1"}, {mark: true}, {mark: 0}]
publicState: [mark]
itemTypes: [{kind: gem, visibleWithinMeters: 15}, {kind: rock}]
items: [{kind: rock, count: 5}]
visibility:
  - {viewer: {key: player.inZone, value: west}, target: {key: mark, value: {ref: same.state.mark}}, visible: true}
  - {viewer: {key: teamId, value: {ref: other.teamId}}, withinMeters: 12, visible: true}
  - {teamRelation: different, withinMeters: 25, visible: true, everyMs: 2000}
  - {target: {left: {random: [0, 1]}, right: 0}, visible: false}
interactions:
  - {verb: poke, rangeMeters: 8, teamRelation: different, closeCall: {}, targetFilters: {key: mark, value: {ref: same.state.mark}}}
  - {verb: brush, trigger: auto, rangeMeters: 3, targetFilters: {key: player.inZone, value: west}}
  - {verb: take, target: worldItem, itemKinds: [gem]}
rules:
  - id: writes_what_it_counts
    when: {kind: compare, who: any, left: {count: {where: {key: lit, value: true}}}, op: lt, right: {div: [{ref: game.elapsedMs}, 500]}}
    do: {kind: set_state, target: same, key: lit, value: true}
  - id: writes_a_zone_named_state
    when: {kind: in_zone, zoneTag: post}
    do:
      - {kind: increment_state, target: {zone: state}, key: n}
      - {kind: set_state, target: same, key: early, value: {count: {where: {key: zones.state.state.n, op: lt, value: 9}}}}
  - id: counts_by_zone_and_value
    when: {kind: in_zone, zoneTag: post}
    do: {kind: set_state, target: same, key: alike, value: {count: {inZone: zone, where: {key: mark, value: {ref: same.state.mark}}}}}
  - id: counts_by_distance
    when: {kind: compare, who: any, left: {count: {where: {left: {distance: [same, other]}, op: lt, right: 6}}}, op: gt, right: 2}
    do: {kind: increment_state, target: same, key: crowded}
  - id: changes_teams
    when: {kind: compare, who: {byTeam: red}, left: {count: {who: {byTeam: red}}}, op: gt, right: 15}
    do: [{kind: set_team, target: same, teamId: blue}, {kind: reveal, who: same, to: {byTeam: red}, forMs: 3000}]
bots:
  - id: drone
    speedMps: 6
    behavior:
      kind: selector
      children:
        - kind: sequence
          children:
            - {kind: check, where: {left: {mod: [{count: {inZone: west}}, 2]}, right: 0}}
            - {kind: go_to, zoneId: west}
        - {kind: chase_nearest, where: [{key: player.inZone, op: ne, value: west}, {key: teamId, op: ne, value: {ref: same.teamId}}]}
theme:
  zones:
    - {zoneTag: post, when: [{key: zone.order, value: {ref: same.team.state.goal}}, {key: lit, value: true}], visible: false}
    - {zoneTag: post, color: {ref: same.team.color}, label: "{zone.name}: {same.state.mark}"}
objectives:
  - {when: {key: mark, value: 0}, text: Go, navigation: {target: {kind: zone, zoneTag: post}}}
  - {text: Find, navigation: {target: {kind: player, where: {key: mark, op: ne, value: {ref: same.state.mark}}}}}
hud:
  - {label: Alike, value: {count: {where: {key: mark, value: {ref: same.state.mark}}}}}
  - {label: Held, value: {countItems: {heldBy: same}}}
