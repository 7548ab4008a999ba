name: others see a spy as a team mate, rules see the truth, and a rule discloses it
ruleset:
  name: Spies
  version: 1
  map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}]}
  teams: [{id: red, color: red}, {id: blue, color: blue}, {id: spies, color: black, secret: true, appearsAs: red}]
  interactions:
    - {verb: heal, teamRelation: same}
    - {verb: unmask, target: self}
  rules:
    - id: heal
      when: {kind: interaction, verb: heal}
      do: {kind: log, message: "{other} is really in {other.teamId}"}
    - {id: unmask, when: {kind: interaction, verb: unmask}, do: {kind: disclose_team, teamId: spies}}
  visibility: [{teamRelation: different, visible: false}]
  hud: [{label: Reds, value: {count: {where: {key: teamId, value: red}}}}]
players:
  - {name: Ann, team: red, at: [0, 0]}
  - {name: Spy, team: spies, at: [5, 0]}
  - {name: Mole, team: spies, at: [50, 0]}
steps:
  - start
  - expect:
      players.Ann.roster.Spy: red
      players.Ann.sees: [Mole, Spy]
      players.Ann.hud.Reds: 3
      players.Mole.roster.Spy: spies
      players.Mole.hud.Reds: 1
  - act: {who: Ann, verb: heal, target: Spy}
  - tick: 1
  - expect: {game.log: [Spy is really in spies]}
  - act: {who: Ann, verb: unmask}
  - tick: 1
  - expect: {players.Ann.roster.Spy: spies, players.Ann.sees: [], players.Ann.hud.Reds: 1, players.Ann.offers: [unmask]}
---
name: joiners are dealt by the sizes that everyone sees, and the end discloses the team
ruleset:
  name: Spies
  version: 1
  map: {zones: [{id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}]}
  teams: [{id: red, color: red}, {id: blue, color: blue}, {id: spies, color: black, secret: true, appearsAs: red}]
  interactions:
    - {verb: heal, teamRelation: same}
    - {verb: unmask, target: self}
  rules:
    - id: heal
      when: {kind: interaction, verb: heal}
      do: {kind: log, message: "{other} is really in {other.teamId}"}
    - {id: unmask, when: {kind: interaction, verb: unmask}, do: {kind: disclose_team, teamId: spies}}
  visibility: [{teamRelation: different, visible: false}]
  hud: [{label: Reds, value: {count: {where: {key: teamId, value: red}}}}]
players: [{name: Spy, team: spies}, {name: Ann}, {name: Bob}]
steps:
  - start
  - expect: {players.Ann.teamId: blue, players.Bob.teamId: red, players.Ann.roster.Spy: red}
  - end
  - expect: {players.Ann.roster.Spy: spies}
---
name: a hold on a team mate does not break because they are a spy
ruleset:
  name: Spies
  version: 1
  map: {zones: []}
  teams: [{id: red}, {id: spies, secret: true, appearsAs: red}]
  interactions: [{verb: heal, teamRelation: same, holdMs: 3000}]
  rules: [{id: heal, when: {kind: interaction, verb: heal}, do: other.state.healed = true}]
players: [{name: Ann, at: [0, 0]}, {name: Spy, team: spies, at: [5, 0]}]
steps:
  - start
  - act: {who: Ann, verb: heal}
  - tick: 3
  - expect: {players.Spy.state.healed: true}
