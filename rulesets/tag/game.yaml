name: Tag
version: 1

catalog:
  abstract: One of you is it. Tag someone to pass it on. Whoever is it for the least time wins.
  players: 2-30

briefing: |
  One player is it, and shows red on the map. If that is you, touch someone and then press Tag.
  A press counts at once within {options.rangeMeters} m by GPS.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  No tag-backs: you cannot tag the player who just tagged you.
  Stay on the field. Time spent outside it, or with your phone locked, counts as time being it.
  When time runs out, whoever has been it for the least time wins.

options:
  - {id: roundSeconds, label: Length of the round, type: number, unit: minutes, default: 300, min: 10, max: 3600, step: 60}
  - {id: rangeMeters, label: Tagging range, type: number, unit: m, default: 10, min: 10, max: 30, step: 1}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -60, y: -45}, to: {x: 60, y: 45}}]

# The first to join is it.
playerJoinStates:
  - {it: true, itMs: 0}
  - {it: false, itMs: 0}
publicState: [it]

scoring: {key: itMs, order: low, label: Time as it, format: time}
winners: leaders
# What a referee may set.
stateLimits:
  itMs: {type: number, min: 0}

interactions:
  - verb: tag
    label: Tag
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    initiatorFilters:
      - {key: it, value: true, refusal: You are not it., hidesButton: true}
      - {key: counting, op: ne, value: true, refusal: Count to three first.}
    targetFilters:
      - {key: player.id, op: ne, value: {ref: same.state.taggedBy}, refusal: No tag-backs! Go for someone else.}

onStart:
  - {kind: send_event, to: {where: {key: it, value: true}}, event: {type: toast, text: "You're it!"}}

rules:
  - id: clock
    when: {kind: state_equals, who: any, key: it, value: true}
    do: [{kind: increment_state, target: same, key: itMs, by: 1000}]

  # Without these three, the way to win would be to go home, or to turn GPS off.
  # Someone who is off the field, silent or without a position is in no zone.
  - id: away
    when:
      kind: and
      children:
        - {kind: state_equals, who: any, key: it, value: false}
        - {kind: not, child: {kind: in_zone, who: same, zoneId: field}}
    do: [{kind: increment_state, target: same, key: awayMs, by: 1000}]

  - id: back
    when: {kind: in_zone, who: {where: {key: awayMs, op: gt, value: 0}}, zoneId: field}
    do: [{kind: set_state, target: same, key: awayMs, value: 0}]

  - id: penalty
    when: {kind: compare, who: {where: {key: it, value: false}}, left: {ref: same.state.awayMs}, op: gt, right: 10000}
    do: [{kind: increment_state, target: same, key: itMs, by: 1000}]

  - id: warn
    when: {kind: left_zone, who: any, zoneId: field}
    do: [{kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}]

  - id: tag
    when: {kind: interaction, verb: tag}
    do:
      - {kind: set_state, target: same, key: it, value: false}
      - {kind: set_state, target: other, key: it, value: true}
      - {kind: set_state, target: other, key: taggedBy, value: {ref: same.id}}
      - {kind: set_state, target: game, key: taggedAtMs, value: {ref: game.elapsedMs}}
      # Whoever is tagged counts to three, so that it does not ricochet through a crowd.
      - {kind: set_state, target: other, key: counting, value: true}
      - {kind: set_state_delayed, target: other, key: counting, value: false, delayMs: 3000}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} tagged you. You're it!"}}
      - {kind: send_event, to: {where: {key: it, value: false}}, event: {type: toast, text: "{other} is it!"}}

  # With only two playing, no tag-backs would decide the game at the first tag, so it lasts ten seconds.
  - id: duel
    when:
      kind: and
      children:
        - {kind: state_equals, who: any, key: it, value: true}
        - {kind: compare, op: ne, left: {ref: same.state.taggedBy}, right: null}
        - {kind: compare, op: lte, left: {count: {}}, right: 2}
        - {kind: compare, op: gte, left: {sub: [{ref: game.elapsedMs}, {ref: game.state.taggedAtMs}]}, right: 10000}
    do: [{kind: set_state, target: same, key: taggedBy, value: null}]

  # Closing the page is how most people leave, and nobody could tag while they were it.
  - id: gone_quiet
    when: {kind: state_equals, who: {where: {key: player.stale, value: true}}, key: it, value: true}
    do: [{kind: set_state, target: same, key: it, value: false}]

  # Or someone who sat out while they were it would come back as a second one.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: [{kind: set_state, target: same, key: it, value: false}]

  - id: new_it
    when: {kind: count_state, who: any, key: it, value: true, n: 0}
    do:
      - kind: assign_state_random
        assigns: [{key: it, value: true}, {key: taggedBy, value: null}]
        filters: [{key: player.stale, value: false}]
        notify: {type: toast, text: "You're it!"}
        do:
          - {kind: send_event, to: {where: {key: it, value: false}}, event: {type: toast, text: "{other} is it!"}}

  # A latecomer starts with an equal share of the time so far, or arriving late would win.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - kind: set_state
        target: same
        key: itMs
        value: {max: [{ref: same.state.itMs}, {mul: [{floor: {div: [{ref: game.elapsedMs}, {count: {}}, 1000]}}, 1000]}]}

bots:
  - id: runner
    name: Runner
    description: Chases when it is it, and runs from whoever is.
    speedMps: 2.5
    maxCount: 30
    initialState: {it: false, itMs: 0}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: state_equals, key: counting, value: true}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: state_equals, key: it, value: true}
            - {kind: chase_nearest, where: {key: player.id, op: ne, value: {ref: same.state.taggedBy}}}
        - {kind: flee_nearest, where: {key: it, value: true}, withinMeters: 30}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: {key: it, value: true}, color: "#dc2626"}
    - {color: "#2563eb"}

objectives:
  - when: {key: counting, value: true}
    text: "You're it! Count to three…"
  - when: {key: it, value: true}
    text: "You're it! Tag someone."
    navigation: {target: {kind: player, where: {key: player.id, op: ne, value: {ref: same.state.taggedBy}}}}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}}
  - text: Keep away from whoever is it.

hud:
  - {label: Time as it, value: {ref: same.state.itMs}, format: time}
