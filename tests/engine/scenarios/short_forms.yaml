name: a formula counts items on the ground, a bare path is a place, and any sets everyone's state
ruleset:
  name: Short forms
  version: 1
  map:
    zones:
      - {id: field, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}
    points: [{id: oak, position: {x: 50, y: 0}}]
  itemTypes: [{kind: coin}, {kind: gem}]
  items: [{kind: coin, count: 2, spawnPointId: oak}, {kind: gem, spawnPointId: oak}]
  interactions:
    - {verb: take, target: worldItem, itemKinds: [coin]}
    - {verb: tag, closeCall: true}
  onStart:
    - any.state.lives = 3
    - game.state.spot = position(points.oak)
    - {kind: make_zone, at: game.state.spot, radius: 10, name: Kept}
    - {kind: make_zone, at: points.oak, radius: 10, name: Oak}
    - {kind: make_zone, at: zones.field, radius: 10, name: Middle}
  hud:
    - {label: Coins, value: {formula: "countItems(ground, 'coin')"}}
    - {label: All, value: {formula: countItems(ground)}}
players: [{name: Ann, at: [50, 0]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: take}
  - tick: 1
  - expect:
      players.Bob.hud.Coins: 1
      players.Bob.hud.All: 2
      players.Ann.state.lives: 3
      players.Bob.state.lives: 3
      players.Ann.inside: [Kept, Oak, field]
      players.Bob.inside: [Middle, field]
  - move: {Bob: [30, 0]}
  - expect: {players.Ann.closeCalls: [Bob]}
