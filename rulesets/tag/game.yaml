name: Tag
version: 1

catalog:
  abstract: One of you is it. Tag someone to pass it on. Whoever is it for the least time wins.
  players: 2-30
  category: chasing
  goodFirstGame: true
  icon: {type: mdi, value: run-fast, color: "#c0266d"}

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
      - {formula: same.state.it, refusal: You are not it., hidesButton: true}
      - {formula: not same.state.counting, refusal: Count to three first.}
    targetFilters:
      - {formula: other.id != same.state.taggedBy, refusal: No tag-backs! Go for someone else.}

onStart:
  - {kind: tell, to: {where: other.state.it}, text: "You're it!"}

rules:
  - id: clock
    when: {kind: state_equals, who: any, key: it, value: true}
    do: [same.state.itMs += 1s]

  # Without these three, the way to win would be to go home, or to turn GPS off.
  # Someone who is off the field, silent or without a position is in no zone.
  - id: away
    if: same.state.it == false and not inZone(same, 'field')
    do: [same.state.awayMs += 1s]

  - id: back
    when: {kind: in_zone, who: {where: other.state.awayMs > 0}, zoneId: field}
    do: [same.state.awayMs = 0]

  - id: penalty
    when: {kind: compare, who: {where: other.state.it == false}, left: {ref: same.state.awayMs}, op: gt, right: 10000}
    do: [same.state.itMs += 1s]

  - id: warn
    when: {kind: left_zone, who: any, zoneId: field}
    do: [{kind: tell, to: same, text: Get back on the field!}]

  - id: tag
    when: {kind: interaction, verb: tag}
    do:
      - same.state.it = false
      - other.state.it = true
      - other.state.taggedBy = same.id
      - game.state.taggedAtMs = game.elapsedMs
      # Whoever is tagged counts to three, so that it does not ricochet through a crowd.
      - other.state.counting = true
      - {kind: set_state_delayed, target: other, key: counting, value: false, delayMs: 3000}
      - {kind: tell, to: other, text: "{player} tagged you. You're it!"}
      - {kind: tell, to: {where: other.state.it == false}, text: "{other} is it!"}

  # With only two playing, no tag-backs would decide the game at the first tag, so it lasts ten seconds.
  - id: duel
    if: same.state.it and same.state.taggedBy != null and count() <= 2 and game.elapsedMs - game.state.taggedAtMs >= 10s
    do: [same.state.taggedBy = null]

  # Closing the page is how most people leave, and nobody could tag while they were it.
  - id: gone_quiet
    when: {kind: state_equals, who: {where: other.stale}, key: it, value: true}
    do: [same.state.it = false]

  # Or someone who sat out while they were it would come back as a second one.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: [same.state.it = false]

  - id: new_it
    when: {kind: count_state, who: any, key: it, value: true, n: 0}
    do:
      - kind: assign_state_random
        assigns: [{key: it, value: true}, {key: taggedBy, value: null}]
        filters: not other.stale
        notify: {type: toast, text: "You're it!"}
        do: {kind: tell, to: {where: other.state.it == false}, text: "{other} is it!"}

  # A latecomer starts with an equal share of the time so far, or arriving late would win.
  - id: latecomer
    when: {kind: event, name: player_joined}
    do:
      - same.state.itMs = max(same.state.itMs, floor(game.elapsedMs / count() / 1s) * 1s)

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
          children: [{kind: check, when: same.state.counting}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: check, when: same.state.it}
            - {kind: chase_nearest, where: other.id != same.state.taggedBy}
        - {kind: flee_nearest, where: other.state.it, withinMeters: 30}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: other.state.it, color: "#dc2626"}
    - {color: "#2563eb"}

objectives:
  - when: same.state.counting
    text: "You're it! Count to three…"
  - when: same.state.it
    text: "You're it! Tag someone."
    navigation: {target: {kind: player, where: other.id != same.state.taggedBy}}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}}
  - text: Keep away from whoever is it.

hud:
  - {label: Time as it, value: {ref: same.state.itMs}, format: time}
