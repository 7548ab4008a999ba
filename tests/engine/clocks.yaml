# Every way in which the clock alone can make something happen. test_quiet_ticks.py adds random rules.
name: Clocks
version: 1
countdownSeconds: 1500
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}
    - {id: hill, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}
phases: [{id: day}, {id: dusk, afterMs: 400500}, {id: night, afterMs: 333000}]
playerJoinStates: [{at: 0}]
visibility: [{visible: true, everyMs: 170000}]
interactions:
  - {verb: eat, target: self, cooldownMs: 45000}
  - {verb: ask, rangeMeters: 100, confirm: mutual, confirmTimeoutMs: 77000}
  - {verb: touch, rangeMeters: 1, closeCall: {meters: 100, timeoutMs: 31000}}
  - {verb: rest, target: zone, zoneId: hill, trigger: auto, cooldownMs: 91000}
  - {verb: dig, target: zone, zoneId: hill, late: true}
rules:
  - id: eat
    when: {kind: interaction, verb: eat}
    do:
      - same.state.at = game.elapsedMs
      - {kind: set_state_delayed, target: same, key: hungry, value: {ref: game.elapsedMs}, delayMs: 61500}
      - {kind: emit, name: later, delayMs: 123000}
      - {kind: reveal, who: same, to: any, forMs: 29000}
      - {kind: resize_zone, zoneId: hill, scale: {random: [1, 2]}, overMs: 9000}
      - {kind: start_run, target: same}
  - {id: later, when: {kind: event, name: later}, do: {kind: tell, to: same, text: "{game.elapsedMs}"}}
  - {id: chime, when: {kind: tick, everyMs: 250500}, do: game.state.chimes += 1}
  - {id: camp, once: player, when: {kind: in_zone, zoneId: hill, forMs: 53000}, do: same.state.camped = game.elapsedMs}
  - {id: away, cooldownMs: 200000, when: {kind: in_zone, zoneId: hill, outside: true, forMs: 37000}, do: same.state.away += 1}
  - {id: chat, once: player, when: {kind: near, meters: 30, forMs: 83000}, do: same.state.chat = game.elapsedMs}
  - {id: lasting, if: same.state.hungry, forMs: 41000, do: same.state.hungry = null}
  - {id: slow, if: same.run.isOpen and same.run.elapsedMs > 99s, do: {kind: stop_run, target: same}}
