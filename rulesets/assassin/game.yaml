name: Assassin
version: 1

catalog:
  abstract: You have one secret target, and someone has you. Get them, take over their target, and watch your back.
  players: 4-40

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
    initiatorFilters: [{key: out, value: false}, {key: game.state.truce, value: false}]
    targetFilters: [{key: out, value: false}, {key: player.id, value: {ref: same.state.target}, refusal: They are not your target.}]

  # Anyone near can be accused. If only the real hunter could be, the button would give them away.
  - verb: expose
    label: Expose
    rangeMeters: 20
    initiatorFilters: [{key: out, value: false}, {key: guesses, op: gt, value: 0}, {key: player.isBot, value: false}]
    targetFilters: [{key: out, value: false}, {key: player.id, op: ne, value: {ref: same.state.target}}]

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: {kind: compare, left: {count: {}}, right: 1}, do: {kind: spawn_bot, classId: agent, count: 4}}
  - {kind: send_event, to: any, event: {type: toast, text: Spread out! Trust nobody.}}

rules:
  - id: expose
    when: {kind: interaction, verb: expose}
    do:
      - {kind: increment_state, target: same, key: guesses, by: -1}
      - kind: if
        when: {kind: state_equals, who: other, key: target, value: {ref: same.id}}
        do:
          - {kind: increment_state, target: same, key: points, by: 2}
          - {kind: set_state, target: other, key: out, value: true}
          - {kind: send_event, to: same, event: {type: toast, text: "Yes! {other} was hunting you."}}
          - {kind: send_event, to: other, event: {type: toast, text: "{player} exposed you. You are out for this round."}}
        else: {kind: send_event, to: same, event: {type: toast, text: "No, {other} is not hunting you."}}

  - id: hit
    when: {kind: interaction, verb: hit}
    do:
      - {kind: increment_state, target: same, key: points, by: 2}
      - {kind: set_state, target: other, key: out, value: true}
      - {kind: send_event, to: same, event: {type: toast, text: "You got {other}."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} got you. You are out for this round."}}

  # "Not in the field" is also true of a locked phone, so neither going home nor going dark earns a point.
  - id: away
    when:
      kind: and
      children:
        - {kind: compare, left: {ref: game.state.truce}, right: false}
        - {kind: state_equals, key: out, value: false}
        - {kind: not, child: {kind: in_zone, who: same, zoneId: field}}
    do:
      - {kind: increment_state, target: same, key: awayMs, by: 1000}
      - kind: if
        when: {kind: compare, left: {ref: same.state.awayMs}, op: gte, right: 15000}
        do:
          - {kind: set_state, target: same, key: out, value: true}
          - {kind: send_event, to: same, event: {type: toast, text: You were away too long. You are out for this round.}}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}

  # However someone went out, whoever was hunting them takes over their target, and the ring stays whole.
  - id: close_ring
    when: {kind: state_equals, who: {where: {key: target, op: ne, value: null}}, key: out, value: true}
    do:
      - {kind: set_state, target: {where: {key: target, value: {ref: same.id}}}, key: target, value: {ref: same.state.target}}
      - {kind: set_state, target: same, key: target, value: null}

  - id: end_round
    when:
      kind: and
      children:
        - {kind: compare, left: {ref: game.state.truce}, right: false}
        - kind: or
          children:
            - {kind: compare, left: {ref: game.elapsedMs}, op: gte, right: {ref: game.state.changeAtMs}}
            - {kind: compare, left: {count: {where: {key: out, value: false}}}, op: lte, right: 1}
    do:
      - {kind: increment_state, target: {where: {key: out, value: false}}, key: points}
      - {kind: send_event, to: {where: {key: out, value: false}}, event: {type: toast, text: You lasted the round. One point!}}
      - {kind: send_event, to: {where: {key: out, value: true}}, event: {type: toast, text: You are back in. Spread out!}}
      - {kind: set_state, target: any, key: out, value: false}
      - {kind: set_state, target: any, key: target, value: null}
      - {kind: set_state, target: any, key: targetName, value: null}
      - {kind: set_state, target: any, key: guesses, value: 0}
      - {kind: set_state, target: game, key: truce, value: true}
      - {kind: set_state, target: game, key: changeAtMs, value: {add: [{ref: game.elapsedMs}, {option: truceMs}]}}

  - id: begin_round
    when:
      kind: and
      children:
        - {kind: compare, left: {ref: game.state.truce}, right: true}
        - {kind: compare, left: {ref: game.elapsedMs}, op: gte, right: {ref: game.state.changeAtMs}}
    do:
      - {kind: assign_cycle, key: target}
      - {kind: set_state, target: any, key: guesses, value: 1}
      - {kind: set_state, target: any, key: awayMs, value: 0}
      - {kind: set_state, target: game, key: truce, value: false}
      - {kind: set_state, target: game, key: changeAtMs, value: {add: [{ref: game.elapsedMs}, {option: huntMs}]}}

  # `target` holds an id. This keeps the name beside it, and tells the player whenever it changes.
  - id: brief
    when:
      kind: compare
      who: {where: {key: target, op: ne, value: null}}
      left: {ref: same.state.targetName}
      op: ne
      right: {player: {ref: same.state.target}, get: name}
    do:
      - {kind: set_state, target: same, key: targetName, value: {player: {ref: same.state.target}, get: name}}
      - {kind: send_event, to: same, event: {type: toast, text: "Your target is {same.state.targetName}."}}

  - id: last_player
    when: {kind: compare, left: {count: {}}, op: lte, right: 1}
    do: {kind: end_game, reason: Everyone else has left}

  # A latecomer waits for the next ring.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - kind: if
        when: {kind: compare, left: {ref: game.state.truce}, right: true}
        do: {kind: set_state, target: same, key: out, value: false}
        else: {kind: set_state, target: same, key: out, value: true}

  # Several may leave at once, so the ring is drawn afresh for those still in.
  - id: leaver
    when:
      kind: and
      children: [{kind: event, name: player_left}, {kind: compare, left: {ref: same.state.target}, op: ne, right: null}]
    do:
      - {kind: set_state, target: same, key: target, value: null}
      - {kind: set_state, target: same, key: targetName, value: null}
      - {kind: set_state, target: same, key: guesses, value: 0}
      - {kind: assign_cycle, key: target, who: {where: {key: out, value: false}}}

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
        - {kind: chase_nearest, where: {key: player.id, value: {ref: same.state.target}}}
        - {kind: flee_nearest, withinMeters: 25}
        - {kind: wander}

# You see whoever is near, and where your target was up to ten seconds ago. A full map would show who is following you.
visibility:
  - {withinMeters: 35, visible: true}
  - {target: {key: player.id, value: {ref: same.state.target}}, visible: true, everyMs: 10000}
  - {visible: false}

# `same` is whoever is looking, so a target is red on their hunter's phone alone.
theme:
  playerMarkers:
    - {when: {key: out, value: true}, color: "#78716c"}
    - {when: {key: player.id, value: {ref: same.state.target}}, color: "#dc2626"}
    - {color: "#2563eb"}

objectives:
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: {key: out, value: true}
    text: You are out until the next round. Find a good place to start it.
  - when: {key: game.state.truce, value: true}
    text: Truce. Spread out before the targets are drawn.
  - text: "Your target is {same.state.targetName}. Watch your back."
    navigation: {target: {kind: player, id: {ref: same.state.target}}}

hud:
  - {label: Points, value: {ref: same.state.points}}
  - {when: {key: game.state.truce, value: true}, label: Targets in, value: {sub: [{ref: game.state.changeAtMs}, {ref: game.elapsedMs}]}, format: time}
  - {when: {key: game.state.truce, value: false}, label: Round ends in, value: {sub: [{ref: game.state.changeAtMs}, {ref: game.elapsedMs}]}, format: time}
  - {when: {key: game.state.truce, value: false}, label: Still in, value: {count: {where: {key: out, value: false}}}}
