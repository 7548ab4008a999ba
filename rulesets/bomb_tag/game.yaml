name: Bomb Tag
version: 1

catalog:
  abstract: Pass the bomb before it goes off. Nobody knows how long the fuse is. The last one standing wins.
  players: 3-40
  category: chasing
  icon: {type: mdi, value: bomb, color: "#c2410c"}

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
winners: [{where: other.state.ghost == false}, leaders]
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
    initiatorFilters: [same.state.bomb, {formula: not same.state.fumbling, refusal: Count to three first.}]
    targetFilters:
      - {formula: other.state.bomb == false, refusal: They have a bomb already.}
      - {formula: other.state.ghost == false, refusal: A ghost cannot hold a bomb.}
      - {formula: other.id != same.state.passedBy, refusal: You cannot pass it straight back.}

  - verb: haunt
    label: Haunt
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 30000
    initiatorFilters: {key: ghost, value: true}
    targetFilters:
      - {formula: other.state.ghost == false, refusal: They are a ghost too.}
      - {formula: not other.state.haunted, refusal: They are haunted already.}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: courier, count: 3}}
  # The first bombs wait until the crowd has broken up.
  - {kind: emit, name: light, delayMs: 20000}
  - {kind: tell, to: any, text: Spread out! Bombs in 20 seconds.}

rules:
  # One bomb for every three still in, so that a big game takes little longer than a small one.
  - id: light
    when: {kind: event, name: light}
    do:
      - game.state.lit = true
      - game.state.bombs = max(1, floor(count(other.state.ghost == false) / 3))
      - kind: assign_state_random
        filters: other.state.ghost == false and other.state.haunted
        count: {ref: game.state.bombs}
        assigns: {key: bomb, value: true}
      - kind: assign_state_random
        filters: other.state.ghost == false and other.state.bomb == false
        count: {formula: game.state.bombs - count(other.state.bomb)}
        assigns: {key: bomb, value: true}
      - {kind: set_state, target: any, key: haunted, value: false}
      - {kind: tell, to: {where: other.state.bomb}, text: You have a bomb!}
      - {kind: tell, to: {where: other.state.bomb == false}, text: The fuse is lit!}
      # The fuse is written nowhere, so no phone can show it.
      - {kind: emit, name: bang, delayMs: {formula: "random(options.fuseMs, options.fuseMs * 2)"}}

  - id: pass_bomb
    when: {kind: interaction, verb: pass_bomb}
    do:
      - same.state.bomb = false
      - other.state.bomb = true
      # A short fumble keeps it from ricocheting through a crowd.
      - other.state.fumbling = true
      - {kind: set_state_delayed, target: other, key: fumbling, value: false, delayMs: 3000}
      # The ban on passing it back runs out, or the last two would be settled by one pass.
      - other.state.passedBy = same.id
      - {kind: set_state_delayed, target: other, key: passedBy, value: null, delayMs: 6000}
      - {kind: tell, to: same, text: "{other} has it. Run!"}
      - {kind: tell, to: other, text: "{player} passed you a bomb!"}

  - id: haunt
    when: {kind: interaction, verb: haunt}
    do:
      - other.state.haunted = true
      - {kind: tell, to: same, text: "You haunted {other}."}
      - {kind: tell, to: other, text: "{player} haunted you. You are in line for the next bomb."}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: tell, to: same, text: Get back on the field!}

  # "Not in the field" is also true of a locked phone, so neither running off nor going dark saves anyone.
  - id: blast
    when: {kind: and, children: [{kind: event, name: bang}, {kind: state_equals, key: ghost, value: false}]}
    if: same.state.bomb or not inZone(same, 'field')
    do:
      - same.state.lives -= 1
      - {kind: log, message: "The blast caught {player}. Lives left: {same.state.lives}"}
      - kind: if
        when: same.state.lives > 0
        do: {kind: tell, to: same, text: You lost a life.}
        else:
          - same.state.ghost = true
          - same.state.haunted = false
          - {kind: tell, to: same, text: That was your last life. You are a ghost!}

  - id: next_round
    when: {kind: event, name: bang}
    do:
      - game.state.lit = false
      - {kind: set_state, target: any, key: bomb, value: false}
      - {kind: increment_state, target: {where: other.state.ghost == false}, key: rounds}
      - {kind: tell, to: any, text: BANG!}
      - {kind: emit, name: light, delayMs: 8000}

  - id: last_standing
    when: {kind: count_state, key: ghost, value: false, op: lte, n: 1}
    do: {kind: end_game, reason: Last one standing}

  # Someone whom the host sits out must not come back holding an old bomb.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: same.state.bomb = false

  # After the first bang, leaving and coming back must not be a way to get new ones.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - kind: if
        when: count(other.state.ghost) > 0
        do:
          - same.state.ghost = true
          - same.state.lives = 0
        else:
          kind: if
          when: count(other.state.rounds > 0) > 0
          do: same.state.lives = 1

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
          children: [{kind: check, when: same.state.fumbling}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: check, when: same.state.ghost}
            - {kind: chase_nearest, where: other.state.ghost == false and not other.state.haunted}
        - kind: sequence
          children:
            - {kind: check, when: same.state.bomb}
            - {kind: chase_nearest, where: other.state.ghost == false and other.state.bomb == false}
        - {kind: flee_nearest, where: other.state.bomb, withinMeters: 30}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: other.state.bomb, color: "#dc2626"}
    - {when: other.state.ghost, color: "#78716c"}
    - {when: other.state.haunted, color: "#9333ea"}
    - {color: "#2563eb"}

objectives:
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: same.state.ghost
    text: You are a ghost. Haunt someone, and they are in line for the next bomb.
    navigation: {target: {kind: player, where: other.state.ghost == false and not other.state.haunted}}
  - when: same.state.bomb and same.state.fumbling
    text: You have a bomb! Count to three…
  - when: same.state.bomb
    text: You have a bomb! Pass it on.
    navigation:
      target:
        kind: player
        where: other.state.ghost == false and other.state.bomb == false and other.id != same.state.passedBy
  - when: game.state.lit
    text: Keep away from the bombs.
  - text: Spread out. Bombs are coming.

hud:
  - {when: same.state.ghost == false, label: Lives, value: {ref: same.state.lives}, max: {option: lives}}
  - {label: Still in, value: {formula: count(other.state.ghost == false)}}
