name: a made zone is hidden from others, and rules find it by its tag
ruleset: ../traps.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}]
steps:
  - start
  - act: {who: Ann, verb: lay}
  - tick: 1
  - move: {Ann: [100, 0]}
  - {act: {who: Ann, verb: lay}, label: second}
  - tick: 2
  - expect: {players.Ann.madeZones: [Ann's trap, Ann's trap], players.Bob.madeZones: [], players.Ann.inside: [Ann's trap, park]}
  - undo: second
  - expect: {players.Ann.madeZones: [Ann's trap], players.Ann.inside: [park]}
  - act: {who: Bob, verb: clear}
  - move: {Bob: [0, 20]}
  - tick: 2
  - expect: {players.Bob.state.hits: 1, players.Ann.madeZones: [], players.Bob.inside: [park]}
---
name: a zone with an id is replaced, resized, and forgotten when it expires
ruleset: ../traps.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [0, 100], team: blue}]
steps:
  - start
  - expect: {players.Bob.hud.Camp: null}
  - act: {who: Ann, verb: camp}
  - tick: 1
  - act: {who: Ann, verb: rest}
  - move: {Ann: [0, 10]}
  - tick: 1
  - act: {who: Ann, verb: camp}
  - tick: 2
  - expect: {players.Bob.madeZones: [Camp], players.Bob.hud.Camp: 60, players.Ann.state.arrivals: 1, players.Ann.hud.Rests: 1}
  - act: {who: Ann, verb: shrink}
  - tick: 8
  - expect: {players.Bob.hud.Camp: 75}
  - tick: 1
  - expect: {players.Bob.madeZones: [], players.Ann.inside: [park]}
  - act: {who: Ann, verb: camp}
  - tick: 2
  - expect: {players.Bob.hud.Camp: 60, players.Ann.state.arrivals: 2, players.Ann.hud.Rests: null}
