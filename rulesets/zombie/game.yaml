name: Zombie
version: 1

catalog:
  abstract: Some of you are about to turn. Everyone they bite joins them. Stay human until time runs out.
  players: 4-40
  category: chasing
  icon: {type: mdi, value: biohazard, color: "#4d7c0f"}

briefing: |
  Scatter! After {options.headStartMs:time} some of you turn into zombies, and nobody knows who.
  Zombies: touch a human with your hand and then press Bite. They join you.
  A press counts at once within {options.rangeMeters} m by GPS.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  Humans: run and hide. Pick up a vaccine, and it stops one bite and stuns the zombie.
  A human who spends 30 seconds off the field, or without a signal, turns.
  Everyone still human at the end wins. If nobody is, the zombie with the most bites wins.

options:
  - {id: roundSeconds, label: Length of the game, type: number, unit: minutes, default: 300, min: 60, max: 3600, step: 60}
  - {id: headStartMs, label: Head start, type: number, unit: seconds, default: 30000, min: 10000, max: 120000, step: 5000}
  - {id: rangeMeters, label: Biting range, type: number, unit: m, default: 10, min: 10, max: 25, step: 1}
  - {id: playersPerZombie, label: Players for each first zombie, type: number, whole: true, default: 15, min: 2, max: 40, step: 1}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -100, y: -75}, to: {x: 100, y: 75}}]

playerJoinStates: [{zombie: false, bites: 0, awayMs: 0}]
publicState: [stunned, zombie]

scoring: {key: bites, label: Bites}
winners: [{where: other.state.zombie == false}, leaders]
# What a referee may set.
stateLimits:
  bites: {type: number, whole: true, min: 0}

# Nobody is a zombie until the crowd has broken up, so it does not matter who stood next to whom.
phases:
  - {id: scatter, name: Scatter}
  - {id: outbreak, name: Outbreak, afterMs: {option: headStartMs}}

itemTypes:
  - {kind: vaccine, label: Vaccine, icon: {type: glyph, value: 💉}}

interactions:
  - verb: bite
    label: Bite
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    # The pause lets the rest of a group get away.
    cooldownMs: 10000
    initiatorFilters: [same.state.zombie, {formula: not same.state.stunned, refusal: You are still stunned.}]
    targetFilters: {key: zombie, value: false, refusal: They are a zombie already.}

  - verb: pick_up
    target: worldItem
    trigger: auto
    maxHeld: 1
    initiatorFilters: {key: zombie, value: false}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: walker, count: 5}}
  - {kind: tell, to: any, text: Scatter! Anyone could turn.}

rules:
  # This starts the outbreak, and starts it again if every zombie leaves or goes dark. It spares the last human.
  - id: outbreak
    phases: outbreak
    when: {kind: count_state, who: {where: not other.stale}, key: zombie, value: true, n: 0}
    if: count(other.state.zombie == false and inZone(other, 'field')) > 1
    do:
      kind: assign_state_random
      filters: other.state.zombie == false and inZone(other, 'field')
      count: {formula: "max(1, floor(count(other.state.zombie == false and inZone(other, 'field')) / options.playersPerZombie))"}
      assigns: {key: zombie, value: true}

  # Vaccines draw the humans out of hiding. They are scarce, or the outbreak would never get going.
  - id: vaccine_drop
    when: {kind: tick, everyMs: 60000}
    do:
      - {kind: spawn_item, item: vaccine, inZone: field, count: {formula: "max(1, count(other.state.zombie == false) / 10)"}}
      - {kind: tell, to: {where: other.state.zombie == false}, text: A vaccine has dropped. See the map.}

  - id: pick_up
    when: {kind: interaction, verb: pick_up}
    do: {kind: tell, to: same, text: You found a vaccine. It stops one bite.}

  - id: bite
    when: {kind: interaction, verb: bite}
    do:
      - kind: if
        when: countItems(other, 'vaccine') > 0
        do:
          - {kind: destroy_item, heldBy: other, itemKind: vaccine}
          - same.state.stunned = true
          - {kind: set_state_delayed, target: same, key: stunned, value: false, delayMs: 15000}
          - same.state.stunnedUntilMs = game.elapsedMs + 15s
          - {kind: tell, to: same, text: "{other} had a vaccine. You are stunned!"}
          - {kind: tell, to: other, text: "Your vaccine stopped {player}. Run!"}
        else:
          - same.state.bites += 1
          - other.state.zombie = true
          - {kind: tell, to: same, text: "You bit {other}."}

  # "Not in the field" is also true of a locked phone, so neither going home nor going dark keeps anyone human.
  - id: away
    phases: outbreak
    if: same.state.zombie == false and not inZone(same, 'field')
    do:
      - same.state.awayMs += 1s
      - kind: if
        when: same.state.awayMs >= 30s
        do: same.state.zombie = true

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: tell, to: same, text: Get back on the field!}

  # However someone became a zombie, this happens to them once.
  - id: turn
    when: {kind: state_equals, key: zombie, value: true}
    once: player
    do:
      - {kind: destroy_item, heldBy: same}
      # A new zombie waits, or one bite would run through a whole group.
      - same.state.stunned = true
      - {kind: set_state_delayed, target: same, key: stunned, value: false, delayMs: 15000}
      - same.state.stunnedUntilMs = game.elapsedMs + 15s
      - {kind: tell, to: same, text: You are a zombie!}
      - {kind: tell, to: {where: other.state.zombie == false}, text: "{player} is a zombie!"}

  - id: overrun
    when: {kind: count_state, key: zombie, value: false, n: 0}
    do: {kind: end_game, reason: Nobody is left human}

  # Otherwise a zombie could leave and come back cured.
  - id: latecomer
    phases: outbreak
    when: {kind: event, name: player_joined}
    do: same.state.zombie = true

bots:
  - id: walker
    name: Walker
    description: Collects vaccines and runs from zombies. Once bitten, it hunts.
    speedMps: 2.5
    maxCount: 40
    initialState: {zombie: false, bites: 0, awayMs: 0}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: check, when: same.state.stunned}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: check, when: same.state.zombie}
            - kind: selector
              children: [{kind: chase_nearest, where: other.state.zombie == false}, {kind: wander}]
        - {kind: flee_nearest, where: other.state.zombie, withinMeters: 30}
        - kind: sequence
          children:
            - {kind: check, when: "countItems(same, 'vaccine') == 0"}
            - {kind: go_to, itemKind: vaccine}
        - {kind: wander}

# Hiding works, but not for ever: zombies see the humans nearby, and where the rest were up to 30 seconds ago.
visibility:
  - {withinMeters: 25, visible: true}
  - {viewer: same.state.zombie, target: other.state.zombie == false, visible: true, everyMs: 30000}

theme:
  playerMarkers:
    - {when: other.state.stunned, color: "#78716c"}
    - {when: other.state.zombie, color: "#15803d"}
    - {color: "#2563eb"}

objectives:
  - when: same.state.stunned
    text: You are a stunned zombie. Stand still and groan for 15 seconds.
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: same.state.zombie
    text: You are a zombie. Bite a human.
    navigation: {target: {kind: player, where: other.state.zombie == false}}
  - when: game.phase == 'scatter'
    text: Scatter! Anyone near you could turn.
  - when: [countItems(same) == 0, {left: {countItems: {}}, op: gt, right: 0}]
    text: Keep away from zombies, and get a vaccine.
    navigation: {target: {kind: itemKind, itemKind: vaccine}}
  - text: Keep away from zombies.

hud:
  - {when: game.phase == 'scatter', label: Outbreak in, value: {formula: options.headStartMs - game.elapsedMs}, format: time}
  - {label: Humans, value: {formula: count(other.state.zombie == false)}, max: {formula: count()}}
  - {when: same.state.stunned, label: Stunned for, value: {formula: same.state.stunnedUntilMs - game.elapsedMs}, format: time}
  - {when: same.state.zombie, label: Bites, value: {ref: same.state.bites}}
  - when: same.state.zombie == false and same.state.awayMs > 0
    label: Time away
    value: {ref: same.state.awayMs}
    max: 30000
    format: time
