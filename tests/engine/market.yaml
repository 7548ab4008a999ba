# A game with a little of everything, for the property tests. It neither makes nor destroys items once started.
name: Market
version: 1
countdownSeconds: 40
options: [{id: reach, type: number, default: 15, min: 5, max: 30}]
teams: [{id: red}, {id: blue}]
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: rectangle, from: {x: -30, y: -30}, to: {x: 30, y: 30}}]}
    - {id: stall, tags: [shop], shapes: [{kind: circle, center: {x: 10, y: 10}, radius: 12}]}
    - {id: wall, navigable: false, shapes: [{kind: circle, center: {x: -15, y: -15}, radius: 5}]}
itemTypes: [{kind: pear}, {kind: gem, supply: 2, visibleWithinMeters: 10}]
items: [{kind: pear, count: 4, spawnZoneId: field}, {kind: gem, count: 3, spawnZoneId: stall}]
visibility: [{teamRelation: different, visible: true, everyMs: 3000}]
bots: [{id: crow, minCount: 1, maxCount: 4, speedMps: 4}]
interactions:
  - {verb: take, target: worldItem, rangeMeters: {option: reach}, maxHeld: 2}
  - {verb: rob, rangeMeters: {option: reach}, confirm: mutual, confirmTimeoutMs: 3000, cooldownMs: 2000}
  - {verb: nudge, rangeMeters: 5, closeCall: {timeoutMs: 2000}}
  - {verb: drop, target: heldItem}
  - {verb: shop, target: zone, zoneTag: shop}
rules:
  - {id: rob, when: {kind: interaction, verb: rob}, do: [{kind: give_item, from: other, to: same}, {kind: emit, name: cry, delayMs: 2000}]}
  - {id: drop, when: {kind: interaction, verb: drop}, do: {kind: drop_item, from: same, itemKind: {ref: other.kind}}}
  - {id: shop, when: {kind: interaction, verb: shop}, do: {kind: increment_state, target: same, key: score, by: {random: [1, 6]}}}
  - {id: cry, when: {kind: event, name: cry}, do: [{kind: reveal, who: same, to: any, forMs: 2000}, {kind: assign_cycle, key: next}]}
  - {id: met, when: {kind: proximity, a: any, b: any, meters: 10}, do: {kind: set_state_delayed, target: same, key: met, value: {ref: other.id}, delayMs: 1500}}
  - {id: grow, once: true, when: {kind: entered_zone, who: any, zoneId: stall}, do: {kind: resize_zone, zoneId: stall, scale: 0.5, overMs: 5000}}
