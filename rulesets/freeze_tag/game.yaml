name: Freeze Tag
version: 1

catalog:
  abstract: Freezers stop runners in their tracks, and runners thaw each other. Freeze enough of them before time runs out.
  players: 4-40
  category: chasing
  icon: {type: mdi, value: snowflake, color: "#0b78a8"}

briefing: |
  Scatter! After {options.headStartMs:time} some of you become freezers, and nobody knows who.
  Freezers: touch a runner and then press Freeze.
  Runners: if you are frozen, stay where you are until a friend touches you and then presses Thaw, or you melt after {options.meltMs:time}.
  A press counts at once within {options.rangeMeters} m by GPS.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  A runner who spends 10 seconds off the field freezes. So does one whose phone goes dark.
  The freezers win if enough runners are frozen at once: your phone shows how many. The runners win if time runs out first.

options:
  - {id: roundSeconds, label: Length of the game, type: number, unit: minutes, default: 300, min: 60, max: 3600, step: 60}
  - {id: headStartMs, label: Head start, type: number, unit: seconds, default: 20000, min: 10000, max: 120000, step: 5000}
  - {id: rangeMeters, label: Range to freeze or thaw, type: number, unit: m, default: 10, min: 10, max: 30, step: 1}
  - {id: playersPerFreezer, label: Players for each freezer, type: number, whole: true, default: 5, min: 2, max: 20, step: 1}
  - {id: goalPerFreezer, label: Runners to freeze for each freezer, type: number, default: 2.5, min: 0.5, max: 10, step: 0.5}
  - {id: meltMs, label: Time to melt unaided, type: number, unit: seconds, default: 60000, min: 20000, max: 300000, step: 10000}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -70, y: -50}, to: {x: 70, y: 50}}]

playerJoinStates: [{freezer: false, frozen: false, points: 0}]
publicState: [freezer, frozen, safe]

# Points are for pride: one for a freeze and one for a thaw. Sides win.
scoring: {key: points, label: Freezes and thaws}
winners: [{where: other.state.freezer == false}, leaders]
# What a referee may set.
stateLimits:
  points: {type: number, whole: true, min: 0}
  meltMs: {type: number, min: 0}

# Nobody is a freezer until the crowd has broken up, so it does not matter who stood next to whom.
phases:
  - {id: scatter, name: Scatter}
  - {id: chase, name: Chase, afterMs: {option: headStartMs}}

interactions:
  - verb: freeze
    label: Freeze
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 5000
    initiatorFilters: {key: freezer, value: true}
    targetFilters:
      - {formula: other.state.freezer == false, refusal: They are a freezer too.}
      - {formula: other.state.frozen == false, refusal: They are frozen already.}
      - {formula: not other.state.safe, refusal: "They have just thawed, and are safe for a moment."}

  - verb: thaw
    label: Thaw
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 10000
    initiatorFilters: same.state.freezer == false and same.state.frozen == false and not same.state.safe
    # Nothing stops a frozen person from walking to their friends, so it must not help. 20 m allows for GPS drift.
    targetFilters:
      - {formula: other.state.frozen, refusal: They are not frozen.}
      # When two friends press at once, only the first scores.
      - other.state.meltMs > 0
      - {formula: other.metersFromSpot <= 20, refusal: They must go back to where they froze.}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: skater, count: 5}}
  - {kind: tell, to: any, text: Scatter! Anyone could be a freezer.}

rules:
  # A freezer whose phone has gone dark would leave the runners with nobody to run from.
  - id: gone_dark
    when: {kind: state_equals, who: {where: other.stale}, key: freezer, value: true}
    do: same.state.freezer = false

  # This picks the first freezers, and more whenever there are too few for the number playing.
  - id: pick_freezers
    phases: chase
    when:
      kind: compare
      left: {formula: count(other.state.freezer)}
      op: lt
      right: {formula: "max(1, floor(count() / options.playersPerFreezer))"}
    do:
      - kind: assign_state_random
        filters: other.state.freezer == false and inZone(other, 'field')
        assigns: [{key: freezer, value: true}, {key: frozen, value: false}]
        notify: {type: toast, text: You are a freezer!}
        do: {kind: tell, to: {where: other.state.freezer == false}, text: "{other} is a freezer!"}

  - id: freeze
    when: {kind: interaction, verb: freeze}
    do:
      - same.state.points += 1
      - other.state.frozen = true
      - other.state.meltMs = options.meltMs
      - {kind: mark_spot, target: other}
      - {kind: tell, to: same, text: "You froze {other}."}
      - {kind: tell, to: other, text: "{player} froze you. Stand still!"}

  # Otherwise one runner could win it for everyone by going home, or by locking their phone.
  - id: away
    phases: chase
    if: same.state.freezer == false and same.state.frozen == false and not inZone(same, 'field')
    do:
      - same.state.awayMs += 1s
      - kind: if
        when: same.state.awayMs >= 10s
        do:
          - same.state.awayMs = 0
          - same.state.frozen = true
          - same.state.meltMs = options.meltMs
          - {kind: mark_spot, target: same}
          - {kind: tell, to: same, text: "You were off the field too long, and froze."}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: tell, to: same, text: Get back on the field!}

  - id: thaw
    when: {kind: interaction, verb: thaw}
    do:
      - same.state.points += 1
      - other.state.meltMs = 0
      - {kind: tell, to: same, text: "You thawed {other}."}

  # Nobody stands about for long, even with no friend near. The ice only melts on someone who keeps still.
  - id: melt
    if: same.state.frozen and not same.stale and not (same.metersFromSpot > 20)
    do: same.state.meltMs -= 1s

  # A few safe seconds, or a freezer would only have to wait beside them.
  - id: free
    when: {kind: compare, who: {where: other.state.frozen}, left: {ref: same.state.meltMs}, op: lte, right: 0}
    do:
      - same.state.frozen = false
      - same.state.safe = true
      - {kind: set_state_delayed, target: same, key: safe, value: false, delayMs: 5000}
      - {kind: tell, to: same, text: You are free. Run!}

  # In a big game someone is always just thawing, so freezing every runner cannot be done.
  # The goal follows the number of freezers instead: two, and a few more for each of them.
  - id: set_goal
    when: {kind: tick}
    do: game.state.goal = min(count(other.state.freezer == false), 2 + floor(count(other.state.freezer) * options.goalPerFreezer))

  - id: deep_freeze
    phases: chase
    when: {kind: compare, left: {formula: count(other.state.frozen)}, op: gte, right: {ref: game.state.goal}}
    do: {kind: end_game, winner: {where: other.state.freezer}, reason: The runners are frozen}

  # Someone else takes a freezer's place while they sit out, so they come back as a runner.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: same.state.freezer = false

bots:
  - id: skater
    name: Skater
    description: Chases when it is a freezer. Otherwise it runs from them, and thaws its friends.
    speedMps: 2.5
    maxCount: 40
    initialState: {freezer: false, frozen: false, points: 0}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: check, when: same.state.frozen}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: check, when: same.state.freezer}
            - {kind: chase_nearest, where: other.state.freezer == false and other.state.frozen == false}
        - {kind: flee_nearest, where: other.state.freezer, withinMeters: 20}
        - {kind: chase_nearest, where: other.state.frozen}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: other.state.freezer, color: "#1e3a8a"}
    - {when: other.state.frozen, color: "#0891b2"}
    - {color: "#ea580c"}

objectives:
  - when: same.state.frozen and same.metersFromSpot > 20
    text: Go back to where you froze. You cannot thaw anywhere else.
    navigation: {target: {kind: spot}, mode: required}
  - when: same.state.frozen
    text: You are frozen. Stand still and shout for help!
    navigation: {target: {kind: spot}, mode: required}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: game.phase == 'scatter'
    text: Scatter! Anyone near you could be a freezer.
  - when: same.state.freezer
    text: You are a freezer. Freeze the runners.
    navigation: {target: {kind: player, where: other.state.freezer == false and other.state.frozen == false}}
  - when: same.state.safe
    text: You are safe for five seconds. Run!
  - when: count(other.state.frozen) > 0
    text: Thaw a frozen friend, and keep away from freezers.
    navigation: {target: {kind: player, where: other.state.frozen}}
  - text: Keep away from freezers.

hud:
  - {when: game.phase == 'scatter', label: Freezers in, value: {formula: options.headStartMs - game.elapsedMs}, format: time}
  - when: game.phase == 'chase'
    label: "Frozen, of {game.state.goal} needed"
    value: {formula: count(other.state.frozen)}
    max: {ref: game.state.goal}
  - {when: same.state.frozen, label: You melt in, value: {ref: same.state.meltMs}, format: time}
