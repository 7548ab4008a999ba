name: a team's zone and its children are on no other map, and a press on one is refused as on no zone
ruleset:
  extends: park
  teams: [{id: red}, {id: blue}]
  map:
    zones:
      - id: pond
        visibleTo: red
        zones: [{id: island, shapes: [{kind: circle, center: {x: 100, y: 0}, radius: 5}]}]
  interactions: [{verb: swim, target: zone, zoneTag: wet}]
players: [{name: Ann, at: [100, 0]}, {name: Bob, at: [100, 0]}]
steps:
  - start
  - expect: {players.Ann.zones: [bog, field, island, pond], players.Ann.offers: [swim]}
  - expect: {players.Bob.zones: [bog, field], players.Bob.offers: []}
  - {act: {who: Bob, verb: swim}, refused: no_target}
  - {act: {who: Bob, verb: swim, target: pond}, refused: bad_target}
  - correct: {kind: set_team, target: Bob, teamId: red}
  - expect: {players.Bob.zones: [bog, field, island, pond], players.Bob.offers: [swim]}
---
name: a zone is shown to whichever team owns it, as well as being hidden by the theme
ruleset:
  extends: park
  teams: [{id: red}, {id: blue}]
  map: {zones: [{id: pond, visibleTo: {byTeam: {ref: zone.state.owner}}}]}
  theme: {zones: [{zoneId: bog, visible: false}]}
  rules: [{id: own, when: {kind: tick}, do: {kind: set_state, target: {zone: pond}, key: owner, value: blue}}]
players: [{name: Ann}, {name: Bob}]
steps:
  - start
  - expect: {players.Ann.zones: [field], players.Bob.zones: [field]}
  - tick: 1
  - expect: {players.Ann.zones: [field], players.Bob.zones: [field, pond]}
---
name: a mine is seen and lifted only by the team that laid it, and still goes off under the other
ruleset:
  extends: park
  teams: [{id: red}, {id: blue}]
  interactions:
    - {verb: lay, target: self}
    - {verb: lift, target: worldItem, rangeMeters: 30}
    - {verb: tread, target: worldItem, trigger: auto, rangeMeters: 5, initiatorFilters: {key: teamId, value: blue}}
  rules:
    - {id: laid, when: {kind: interaction, verb: lay}, do: {kind: spawn_item, item: coin, at: same, visibleTo: same.team}}
    - {id: bang, when: {kind: interaction, verb: tread}, do: {kind: destroy_item}}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [20, 0]}]
steps:
  - start
  - act: {who: Ann, verb: lay}
  - tick: 1
  - leave: Ann
  - join: {name: Cy, team: red}
  - tick: 1
  - expect: {players.Cy.items: [coin], players.Bob.items: [], players.Bob.offers: [lay]}
  - {act: {who: Bob, verb: lift, target: coin}, refused: no_target}
  - move: {Bob: [0, 0]}
  - tick: 1
  - expect: {fired.bang: 1}
---
name: filters on the viewer are tested afresh, and a bot does not go for what it is not shown
ruleset:
  extends: park
  itemTypes: [{kind: crown, visibleTo: {where: {key: seer, value: true}}}]
  items: [{kind: crown, spawnPointId: oak}]
  bots: [{id: dog, name: Dog, minCount: 1, speedMps: 10, behavior: {kind: go_to, itemKind: crown}}]
players: [{name: Ann, at: [0, 0], state: {seer: true}}]
steps:
  - start
  - move: {Dog 1: [0, 0]}
  - tick: 1
  - expect: {players.Ann.items: [crown], players.Dog 1.y: 0}
  - correct: {kind: set_state, target: Dog 1, key: seer, value: true}
  - tick: 1
  - expect: {players.Dog 1.y: 10}
---
name: what is shown to its maker's rivals is shown to nobody once the maker has left
ruleset:
  extends: park
  teams: [{id: red}, {id: blue}]
  interactions: [{verb: bait, target: self}]
  rules:
    - id: baited
      when: {kind: interaction, verb: bait}
      do:
        - {kind: spawn_item, item: coin, at: same, visibleTo: [{key: teamId, op: ne, value: {ref: same.teamId}}]}
        - {kind: spawn_item, item: crown, at: same, visibleTo: [{key: teamId, value: red}]}
players: [{name: Ann, at: [0, 0]}, {name: Bob}, {name: Cy}]
steps:
  - start
  - act: {who: Ann, verb: bait}
  - tick: 1
  - expect: {players.Bob.items: [coin], players.Cy.items: [crown]}
  - leave: Ann
  - tick: 1
  - expect: {players.Bob.items: [], players.Cy.items: [crown]}
