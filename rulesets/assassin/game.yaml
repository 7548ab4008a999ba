name: Assassin
version: 1

catalog:
  abstract: You have one secret target, and someone has you. Get them, take over their target, and watch your back.
  players: 4-40
  category: hiding
  icon: {type: mdi, value: incognito, color: "#3b4258"}

briefing: |
  Your phone names your secret target. Touch them and then press Hit: 2 points, and their target is now yours.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  Someone is hunting you, too. If you spot who, press Expose while it shows their name: 2 points. You get one guess a round.
  Whoever is hit or exposed is out until the next round. Lasting a whole round is worth 1 point.
  15 seconds off the field, or without a signal, puts you out as well.
  The most points when time runs out wins.

options:
  - {id: roundSeconds, label: Length of the game, type: number, unit: minutes, default: 600, min: 60, max: 3600, step: 60}
  - {id: huntMs, label: Length of a round, type: number, unit: seconds, default: 80000, min: 30000, max: 600000, step: 10000}
  - {id: truceMs, label: Truce before each round, type: number, unit: seconds, default: 20000, min: 10000, max: 120000, step: 5000}
  - {id: rangeMeters, label: Range of a hit, type: number, unit: m, default: 10, min: 10, max: 20, step: 1}
  - id: confirm
    label: Who decides a hit
    type: choice
    default: none
    choices: [{value: none, label: GPS}, {value: mutual, label: The target confirms every hit}]
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -90, y: -70}, to: {x: 90, y: 70}}]

# Short rounds take turns with truces, so nobody is out for long. `changeAtMs` is when the present one ends.
gameState: {truce: true, changeAtMs: {option: truceMs}}

playerJoinStates: [{out: false, points: 0}]
# `target` is not in this list, so no other phone ever learns it.
publicState: [out]

scoring: {key: points, label: Points}
winners: leaders
# What a referee may set.
stateLimits:
  points: {type: number, whole: true, min: 0}
  guesses: {type: number, whole: true, min: 0}

interactions:
  - verb: hit
    label: Hit
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    confirm: {option: confirm}
    # Ignoring the question does not save a target.
    confirmTimeoutMs: 10000
    onTimeout: accept
    initiatorFilters: same.state.out == false and not game.state.truce
    targetFilters: [other.state.out == false, {formula: other.id == same.state.target, refusal: They are not your target.}]

  # Anyone near can be accused. If only the real hunter could be, the button would give them away.
  - verb: expose
    label: Expose
    rangeMeters: 20
    initiatorFilters: same.state.out == false and same.state.guesses > 0 and not same.isBot
    targetFilters: other.state.out == false and other.id != same.state.target

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: agent, count: 4}}
  - {kind: tell, to: any, text: Spread out! Trust nobody.}

rules:
  - id: expose
    when: {kind: interaction, verb: expose}
    do:
      - same.state.guesses -= 1
      - kind: if
        when: other.state.target == same.id
        do:
          - same.state.points += 2
          - other.state.out = true
          - {kind: tell, to: same, text: "Yes! {other} was hunting you."}
          - {kind: tell, to: other, text: "{player} exposed you. You are out for this round."}
        else: {kind: tell, to: same, text: "No, {other} is not hunting you."}

  - id: hit
    when: {kind: interaction, verb: hit}
    do:
      - same.state.points += 2
      - other.state.out = true
      - {kind: tell, to: same, text: "You got {other}."}
      - {kind: tell, to: other, text: "{player} got you. You are out for this round."}

  # "Not in the field" is also true of a locked phone, so neither going home nor going dark earns a point.
  - id: away
    if: not game.state.truce and same.state.out == false and not inZone(same, 'field')
    do:
      - same.state.awayMs += 1s
      - kind: if
        when: same.state.awayMs >= 15s
        do:
          - same.state.out = true
          - {kind: tell, to: same, text: You were away too long. You are out for this round.}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: tell, to: same, text: Get back on the field!}

  # However someone went out, whoever was hunting them takes over their target, and the ring stays whole.
  - id: close_ring
    when: {kind: state_equals, who: {where: other.state.target != null}, key: out, value: true}
    do:
      - {kind: set_state, target: {where: other.state.target == same.id}, key: target, value: {ref: same.state.target}}
      - same.state.target = null

  - id: end_round
    if: not game.state.truce and (game.elapsedMs >= game.state.changeAtMs or count(other.state.out == false) <= 1)
    do:
      - {kind: increment_state, target: {where: other.state.out == false}, key: points}
      - {kind: tell, to: {where: other.state.out == false}, text: You lasted the round. One point!}
      - {kind: tell, to: {where: other.state.out}, text: You are back in. Spread out!}
      - {kind: set_state, target: any, key: out, value: false}
      - {kind: set_state, target: any, key: target, value: null}
      - {kind: set_state, target: any, key: targetName, value: null}
      - {kind: set_state, target: any, key: guesses, value: 0}
      - game.state.truce = true
      - game.state.changeAtMs = game.elapsedMs + options.truceMs

  - id: begin_round
    if: game.state.truce and game.elapsedMs >= game.state.changeAtMs
    do:
      - {kind: assign_cycle, key: target}
      - {kind: set_state, target: any, key: guesses, value: 1}
      - {kind: set_state, target: any, key: awayMs, value: 0}
      - game.state.truce = false
      - game.state.changeAtMs = game.elapsedMs + options.huntMs

  # `target` holds an id. This keeps the name beside it, and tells the player whenever it changes.
  - id: brief
    when:
      kind: compare
      who: {where: other.state.target != null}
      left: {ref: same.state.targetName}
      op: ne
      right: {formula: "players[same.state.target].name"}
    do:
      - same.state.targetName = players[same.state.target].name
      - {kind: tell, to: same, text: "Your target is {same.state.targetName}."}

  - id: last_player
    when: {kind: compare, left: {formula: count()}, op: lte, right: 1}
    do: {kind: end_game, reason: Everyone else has left}

  # A latecomer waits for the next ring.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - kind: if
        when: game.state.truce
        do: same.state.out = false
        else: same.state.out = true

  # Several may leave at once, so the ring is drawn afresh for those still in.
  - id: leaver
    when: {kind: event, name: player_left}
    if: same.state.target != null
    do:
      - same.state.target = null
      - same.state.targetName = null
      - same.state.guesses = 0
      - {kind: assign_cycle, key: target, who: {where: other.state.out == false}}

bots:
  - id: agent
    name: Agent
    description: Walks straight at its target, and never guesses who is after it.
    speedMps: 2
    maxCount: 40
    initialState: {out: false, points: 0}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - {kind: chase_nearest, where: other.id == same.state.target}
        - {kind: flee_nearest, withinMeters: 25}
        - {kind: wander}

# You see whoever is near, and where your target was up to ten seconds ago. A full map would show who is following you.
visibility:
  - {withinMeters: 35, visible: true}
  - {target: other.id == same.state.target, visible: true, everyMs: 10000}
  - {visible: false}

# `same` is whoever is looking, so a target is red on their hunter's phone alone.
theme:
  playerMarkers:
    - {when: other.state.out, color: "#78716c"}
    - {when: other.id == same.state.target, color: "#dc2626"}
    - {color: "#2563eb"}

objectives:
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: same.state.out
    text: You are out until the next round. Find a good place to start it.
  - when: game.state.truce
    text: Truce. Spread out before the targets are drawn.
  - text: "Your target is {same.state.targetName}. Watch your back."
    navigation: {target: {kind: player, id: {ref: same.state.target}}}

hud:
  - {label: Points, value: {ref: same.state.points}}
  - {when: game.state.truce, label: Targets in, value: {formula: game.state.changeAtMs - game.elapsedMs}, format: time}
  - {when: not game.state.truce, label: Round ends in, value: {formula: game.state.changeAtMs - game.elapsedMs}, format: time}
  - {when: not game.state.truce, label: Still in, value: {formula: count(other.state.out == false)}}
