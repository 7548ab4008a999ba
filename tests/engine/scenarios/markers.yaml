name: a spot must be a position within its bounds, and a rule can keep it and mark it
ruleset:
  extends: park
  interactions:
    - {verb: throw, target: self, params: [{id: to, type: spot, within: pond, rangeMeters: 30}]}
  rules:
    - id: thrown
      when: {kind: interaction, verb: throw}
      do:
        - game.state.splash = params.to
        - {kind: place_marker, at: {ref: game.state.splash}, label: "{= distance(same, params.to)} m"}
players: [{name: Ann, at: [70, 0]}, {name: Bob}]
steps:
  - start
  - {act: {who: Ann, verb: throw}, refused: bad_params}
  - {act: {who: Ann, verb: throw, params: {to: pond}}, refused: bad_params}
  - {act: {who: Ann, verb: throw, params: {to: {x: 90, y: 0, note: hello}}}, refused: bad_params}
  - {act: {who: Ann, verb: throw, params: {to: [true, 0]}}, refused: bad_params}
  - {act: {who: Ann, verb: throw, params: {to: [75, 0]}}, refused: bad_params}
  - {act: {who: Ann, verb: throw, params: {to: [101, 0]}}, refused: bad_params}
  - {act: {who: Bob, verb: throw, params: {to: [100, 0]}}, refused: bad_params}
  - act: {who: Ann, verb: throw, params: {to: [100, 0]}}
  - tick: 1
  - expect: {players.Bob.markers: [30 m]}
---
name: a marker replaces the one with its id, and goes when it is removed or runs out
ruleset:
  extends: park
  interactions: [{verb: pin, target: self}, {verb: unpin, target: self}]
  onStart: [{kind: place_marker, at: oak, label: Oak, forMs: 3000}]
  rules:
    - {id: pinned, when: {kind: interaction, verb: pin}, do: {kind: place_marker, id: "{same.id}", at: same, label: "{game.elapsedMs}", visibleTo: same}}
    - {id: unpinned, when: {kind: interaction, verb: unpin}, do: {kind: remove_marker, id: "{same.id}"}}
players: [{name: Ann, at: [0, 0]}, {name: Bob}]
steps:
  - start
  - act: {who: Ann, verb: pin}
  - act: {who: Bob, verb: pin}
  - tick: 1
  - act: {who: Ann, verb: pin}
  - tick: 1
  - expect: {players.Ann.markers: ["2000", Oak], players.Bob.markers: [Oak]}
  - act: {who: Ann, verb: unpin}
  - tick: 1
  - expect: {players.Ann.markers: []}
