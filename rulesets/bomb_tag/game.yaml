name: Bomb Tag
version: 1

catalog:
  abstract: Pass the bomb before it goes off. Nobody knows how long the fuse is. The last one standing wins.
  players: 3-40

briefing: |
  Each round, some of you are handed a bomb. Touch someone and then press Pass.
  A press counts at once within {options.rangeMeters} m by GPS.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  The bombs go off together, and nobody knows when. If you are holding one, you lose a life.
  So does anyone who is off the field at the bang, or whose phone has gone dark.
  With no lives left you are a ghost. Touch the living and then press Haunt: the haunted are first in line for the next bombs.
  The last one standing wins.

options:
  - {id: roundSeconds, label: Time limit, type: number, unit: minutes, default: 900, min: 60, max: 3600, step: 60}
  - {id: lives, label: Lives, type: number, whole: true, default: 2, min: 1, max: 5, step: 1}
  - {id: fuseMs, label: Shortest fuse (the longest is double), type: number, unit: seconds, default: 20000, min: 10000, max: 120000, step: 5000}
  - {id: rangeMeters, label: Passing range, type: number, unit: m, default: 10, min: 10, max: 30, step: 1}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -55, y: -45}, to: {x: 55, y: 45}}]

playerJoinStates: [{bomb: false, ghost: false, lives: {option: lives}, rounds: 0}]
publicState: [bomb, ghost, haunted]
gameState: {lit: false}

scoring: {key: rounds, label: Rounds survived}
# If the last bang takes everyone, those who lasted longest share the win.
winners: [{where: {key: ghost, value: false}}, leaders]
# What a referee may set.
stateLimits:
  lives: {type: number, whole: true, min: 0, max: 5}
  rounds: {type: number, whole: true, min: 0}

interactions:
  - verb: pass_bomb
    label: Pass the bomb
    rangeMeters: {option: rangeMeters}
    # The question lapses before the next bombs are handed out, or a late yes could pass one of those.
    closeCall: {enabled: {option: closeCalls}, timeoutMs: 8000}
    initiatorFilters: [{key: bomb, value: true}, {key: fumbling, op: ne, value: true, refusal: Count to three first.}]
    targetFilters:
      - {key: bomb, value: false, refusal: They have a bomb already.}
      - {key: ghost, value: false, refusal: A ghost cannot hold a bomb.}
      - {key: player.id, op: ne, value: {ref: same.state.passedBy}, refusal: You cannot pass it straight back.}

  - verb: haunt
    label: Haunt
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 30000
    initiatorFilters: {key: ghost, value: true}
    targetFilters: [{key: ghost, value: false, refusal: They are a ghost too.}, {key: haunted, op: ne, value: true, refusal: They are haunted already.}]

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: {kind: compare, left: {count: {}}, right: 1}, do: {kind: spawn_bot, classId: courier, count: 3}}
  # The first bombs wait until the crowd has broken up.
  - {kind: emit, name: light, delayMs: 20000}
  - {kind: send_event, to: any, event: {type: toast, text: Spread out! Bombs in 20 seconds.}}

rules:
  # One bomb for every three still in, so that a big game takes little longer than a small one.
  - id: light
    when: {kind: event, name: light}
    do:
      - {kind: set_state, target: game, key: lit, value: true}
      - {kind: set_state, target: game, key: bombs, value: {max: [1, {floor: {div: [{count: {where: {key: ghost, value: false}}}, 3]}}]}}
      - kind: assign_state_random
        filters: [{key: ghost, value: false}, {key: haunted, value: true}]
        count: {ref: game.state.bombs}
        assigns: {key: bomb, value: true}
      - kind: assign_state_random
        filters: [{key: ghost, value: false}, {key: bomb, value: false}]
        count: {sub: [{ref: game.state.bombs}, {count: {where: {key: bomb, value: true}}}]}
        assigns: {key: bomb, value: true}
      - {kind: set_state, target: any, key: haunted, value: false}
      - {kind: send_event, to: {where: {key: bomb, value: true}}, event: {type: toast, text: You have a bomb!}}
      - {kind: send_event, to: {where: {key: bomb, value: false}}, event: {type: toast, text: The fuse is lit!}}
      # The fuse is written nowhere, so no phone can show it.
      - {kind: emit, name: bang, delayMs: {random: [{option: fuseMs}, {mul: [{option: fuseMs}, 2]}]}}

  - id: pass_bomb
    when: {kind: interaction, verb: pass_bomb}
    do:
      - {kind: set_state, target: same, key: bomb, value: false}
      - {kind: set_state, target: other, key: bomb, value: true}
      # A short fumble keeps it from ricocheting through a crowd.
      - {kind: set_state, target: other, key: fumbling, value: true}
      - {kind: set_state_delayed, target: other, key: fumbling, value: false, delayMs: 3000}
      # The ban on passing it back runs out, or the last two would be settled by one pass.
      - {kind: set_state, target: other, key: passedBy, value: {ref: same.id}}
      - {kind: set_state_delayed, target: other, key: passedBy, value: null, delayMs: 6000}
      - {kind: send_event, to: same, event: {type: toast, text: "{other} has it. Run!"}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} passed you a bomb!"}}

  - id: haunt
    when: {kind: interaction, verb: haunt}
    do:
      - {kind: set_state, target: other, key: haunted, value: true}
      - {kind: send_event, to: same, event: {type: toast, text: "You haunted {other}."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} haunted you. You are in line for the next bomb."}}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}

  # "Not in the field" is also true of a locked phone, so neither running off nor going dark saves anyone.
  - id: blast
    when:
      kind: and
      children:
        - {kind: event, name: bang}
        - {kind: state_equals, key: ghost, value: false}
        - kind: or
          children:
            - {kind: state_equals, who: same, key: bomb, value: true}
            - {kind: not, child: {kind: in_zone, who: same, zoneId: field}}
    do:
      - {kind: increment_state, target: same, key: lives, by: -1}
      - {kind: log, message: "The blast caught {player}. Lives left: {same.state.lives}"}
      - kind: if
        when: {kind: compare, left: {ref: same.state.lives}, op: gt, right: 0}
        do: {kind: send_event, to: same, event: {type: toast, text: You lost a life.}}
        else:
          - {kind: set_state, target: same, key: ghost, value: true}
          - {kind: set_state, target: same, key: haunted, value: false}
          - {kind: send_event, to: same, event: {type: toast, text: That was your last life. You are a ghost!}}

  - id: next_round
    when: {kind: event, name: bang}
    do:
      - {kind: set_state, target: game, key: lit, value: false}
      - {kind: set_state, target: any, key: bomb, value: false}
      - {kind: increment_state, target: {where: {key: ghost, value: false}}, key: rounds}
      - {kind: send_event, to: any, event: {type: toast, text: BANG!}}
      - {kind: emit, name: light, delayMs: 8000}

  - id: last_standing
    when: {kind: count_state, key: ghost, value: false, op: lte, n: 1}
    do: {kind: end_game, reason: Last one standing}

  # Someone whom the host sits out must not come back holding an old bomb.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: {kind: set_state, target: same, key: bomb, value: false}

  # After the first bang, leaving and coming back must not be a way to get new ones.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - kind: if
        when: {kind: compare, left: {count: {where: {key: ghost, value: true}}}, op: gt, right: 0}
        do:
          - {kind: set_state, target: same, key: ghost, value: true}
          - {kind: set_state, target: same, key: lives, value: 0}
        else:
          kind: if
          when: {kind: compare, left: {count: {where: {key: rounds, op: gt, value: 0}}}, op: gt, right: 0}
          do: {kind: set_state, target: same, key: lives, value: 1}

bots:
  - id: courier
    name: Courier
    description: Delivers any bomb it is given, and runs from the others. As a ghost, it haunts.
    speedMps: 2.5
    maxCount: 40
    initialState: {bomb: false, ghost: false, lives: {option: lives}, rounds: 0}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: state_equals, key: fumbling, value: true}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: state_equals, key: ghost, value: true}
            - {kind: chase_nearest, where: [{key: ghost, value: false}, {key: haunted, op: ne, value: true}]}
        - kind: sequence
          children:
            - {kind: state_equals, key: bomb, value: true}
            - {kind: chase_nearest, where: [{key: ghost, value: false}, {key: bomb, value: false}]}
        - {kind: flee_nearest, where: {key: bomb, value: true}, withinMeters: 30}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: {key: bomb, value: true}, color: "#dc2626"}
    - {when: {key: ghost, value: true}, color: "#78716c"}
    - {when: {key: haunted, value: true}, color: "#9333ea"}
    - {color: "#2563eb"}

objectives:
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: {key: ghost, value: true}
    text: You are a ghost. Haunt someone, and they are in line for the next bomb.
    navigation: {target: {kind: player, where: [{key: ghost, value: false}, {key: haunted, op: ne, value: true}]}}
  - when: [{key: bomb, value: true}, {key: fumbling, value: true}]
    text: You have a bomb! Count to three…
  - when: {key: bomb, value: true}
    text: You have a bomb! Pass it on.
    navigation:
      target:
        kind: player
        where: [{key: ghost, value: false}, {key: bomb, value: false}, {key: player.id, op: ne, value: {ref: same.state.passedBy}}]
  - when: {key: game.state.lit, value: true}
    text: Keep away from the bombs.
  - text: Spread out. Bombs are coming.

hud:
  - {when: {key: ghost, value: false}, label: Lives, value: {ref: same.state.lives}, max: {option: lives}}
  - {label: Still in, value: {count: {where: {key: ghost, value: false}}}}
