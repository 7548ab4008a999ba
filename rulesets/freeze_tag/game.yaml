name: Freeze Tag
version: 1

catalog:
  abstract: Freezers stop runners in their tracks, and runners thaw each other. Freeze enough of them before time runs out.
  players: 4-40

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
winners: [{where: {key: freezer, value: false}}, leaders]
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
      - {key: freezer, value: false, refusal: They are a freezer too.}
      - {key: frozen, value: false, refusal: They are frozen already.}
      - {key: safe, op: ne, value: true, refusal: "They have just thawed, and are safe for a moment."}

  - verb: thaw
    label: Thaw
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 10000
    initiatorFilters: [{key: freezer, value: false}, {key: frozen, value: false}, {key: safe, op: ne, value: true}]
    # Nothing stops a frozen person from walking to their friends, so it must not help. 20 m allows for GPS drift.
    targetFilters:
      - {key: frozen, value: true, refusal: They are not frozen.}
      # When two friends press at once, only the first scores.
      - {key: meltMs, op: gt, value: 0}
      - {key: player.metersFromSpot, op: lte, value: 20, refusal: They must go back to where they froze.}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: {kind: compare, left: {count: {}}, right: 1}, do: {kind: spawn_bot, classId: skater, count: 5}}
  - {kind: send_event, to: any, event: {type: toast, text: Scatter! Anyone could be a freezer.}}

rules:
  # A freezer whose phone has gone dark would leave the runners with nobody to run from.
  - id: gone_dark
    when: {kind: state_equals, who: {where: {key: player.stale, value: true}}, key: freezer, value: true}
    do: {kind: set_state, target: same, key: freezer, value: false}

  # This picks the first freezers, and more whenever there are too few for the number playing.
  - id: pick_freezers
    phases: chase
    when:
      kind: compare
      left: {count: {where: {key: freezer, value: true}}}
      op: lt
      right: {max: [1, {floor: {div: [{count: {}}, {option: playersPerFreezer}]}}]}
    do:
      - kind: assign_state_random
        filters: [{key: freezer, value: false}, {key: player.stale, value: false}, {key: player.inZone, value: field}]
        assigns: [{key: freezer, value: true}, {key: frozen, value: false}]
        notify: {type: toast, text: You are a freezer!}
        do: {kind: send_event, to: {where: {key: freezer, value: false}}, event: {type: toast, text: "{other} is a freezer!"}}

  - id: freeze
    when: {kind: interaction, verb: freeze}
    do:
      - {kind: increment_state, target: same, key: points}
      - {kind: set_state, target: other, key: frozen, value: true}
      - {kind: set_state, target: other, key: meltMs, value: {option: meltMs}}
      - {kind: mark_spot, target: other}
      - {kind: send_event, to: same, event: {type: toast, text: "You froze {other}."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} froze you. Stand still!"}}

  # Otherwise one runner could win it for everyone by going home, or by locking their phone.
  - id: away
    phases: chase
    when:
      kind: and
      children:
        - {kind: state_equals, who: {where: {key: freezer, value: false}}, key: frozen, value: false}
        - {kind: not, child: {kind: in_zone, who: same, zoneId: field}}
    do:
      - {kind: increment_state, target: same, key: awayMs, by: 1000}
      - kind: if
        when: {kind: compare, left: {ref: same.state.awayMs}, op: gte, right: 10000}
        do:
          - {kind: set_state, target: same, key: awayMs, value: 0}
          - {kind: set_state, target: same, key: frozen, value: true}
          - {kind: set_state, target: same, key: meltMs, value: {option: meltMs}}
          - {kind: mark_spot, target: same}
          - {kind: send_event, to: same, event: {type: toast, text: "You were off the field too long, and froze."}}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}

  - id: thaw
    when: {kind: interaction, verb: thaw}
    do:
      - {kind: increment_state, target: same, key: points}
      - {kind: set_state, target: other, key: meltMs, value: 0}
      - {kind: send_event, to: same, event: {type: toast, text: "You thawed {other}."}}

  # Nobody stands about for long, even with no friend near. The ice only melts on someone who keeps still.
  - id: melt
    when:
      kind: and
      children:
        - {kind: state_equals, who: {where: {key: player.stale, value: false}}, key: frozen, value: true}
        - {kind: not, child: {kind: compare, left: {ref: same.metersFromSpot}, op: gt, right: 20}}
    do: {kind: increment_state, target: same, key: meltMs, by: -1000}

  # A few safe seconds, or a freezer would only have to wait beside them.
  - id: free
    when: {kind: compare, who: {where: {key: frozen, value: true}}, left: {ref: same.state.meltMs}, op: lte, right: 0}
    do:
      - {kind: set_state, target: same, key: frozen, value: false}
      - {kind: set_state, target: same, key: safe, value: true}
      - {kind: set_state_delayed, target: same, key: safe, value: false, delayMs: 5000}
      - {kind: send_event, to: same, event: {type: toast, text: You are free. Run!}}

  # In a big game someone is always just thawing, so freezing every runner cannot be done.
  # The goal follows the number of freezers instead: two, and a few more for each of them.
  - id: set_goal
    when: {kind: tick}
    do:
      kind: set_state
      target: game
      key: goal
      value:
        min:
          - {count: {where: {key: freezer, value: false}}}
          - {add: [2, {floor: {mul: [{count: {where: {key: freezer, value: true}}}, {option: goalPerFreezer}]}}]}

  - id: deep_freeze
    phases: chase
    when: {kind: compare, left: {count: {where: {key: frozen, value: true}}}, op: gte, right: {ref: game.state.goal}}
    do: {kind: end_game, winner: {where: {key: freezer, value: true}}, reason: The runners are frozen}

  # Someone else takes a freezer's place while they sit out, so they come back as a runner.
  - id: sat_out
    when: {kind: event, name: player_left}
    do: {kind: set_state, target: same, key: freezer, value: false}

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
          children: [{kind: state_equals, key: frozen, value: true}, {kind: hold}]
        - kind: sequence
          children:
            - {kind: state_equals, key: freezer, value: true}
            - {kind: chase_nearest, where: [{key: freezer, value: false}, {key: frozen, value: false}]}
        - {kind: flee_nearest, where: {key: freezer, value: true}, withinMeters: 20}
        - {kind: chase_nearest, where: {key: frozen, value: true}}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: {key: freezer, value: true}, color: "#1e3a8a"}
    - {when: {key: frozen, value: true}, color: "#0891b2"}
    - {color: "#ea580c"}

objectives:
  - when: [{key: frozen, value: true}, {key: player.metersFromSpot, op: gt, value: 20}]
    text: Go back to where you froze. You cannot thaw anywhere else.
    navigation: {target: {kind: spot}, mode: required}
  - when: {key: frozen, value: true}
    text: You are frozen. Stand still and shout for help!
    navigation: {target: {kind: spot}, mode: required}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: {key: game.phase, value: scatter}
    text: Scatter! Anyone near you could be a freezer.
  - when: {key: freezer, value: true}
    text: You are a freezer. Freeze the runners.
    navigation: {target: {kind: player, where: [{key: freezer, value: false}, {key: frozen, value: false}]}}
  - when: {key: safe, value: true}
    text: You are safe for five seconds. Run!
  - when: {left: {count: {where: {key: frozen, value: true}}}, op: gt, right: 0}
    text: Thaw a frozen friend, and keep away from freezers.
    navigation: {target: {kind: player, where: {key: frozen, value: true}}}
  - text: Keep away from freezers.

hud:
  - {when: {key: game.phase, value: scatter}, label: Freezers in, value: {sub: [{option: headStartMs}, {ref: game.elapsedMs}]}, format: time}
  - when: {key: game.phase, value: chase}
    label: "Frozen, of {game.state.goal} needed"
    value: {count: {where: {key: frozen, value: true}}}
    max: {ref: game.state.goal}
  - {when: {key: frozen, value: true}, label: You melt in, value: {ref: same.state.meltMs}, format: time}
