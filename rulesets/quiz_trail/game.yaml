name: Quiz Trail
version: 1

catalog:
  abstract: Teams walk to checkpoints in any order and answer a question at each. Make your own from a spreadsheet.
  players: 1-200

briefing: |
  Your map shows the checkpoints. Visit them in any order, and press Check in at each to get its question.
  A checkpoint is worth its points once, whoever on your team answers. Some have a hint, which costs {options.hintCost} of those points.
  The most points wins, and then whoever got them sooner.

options:
  - {id: gameSeconds, label: Time for each team, type: number, unit: minutes, default: 2700, min: 60, max: 28800, step: 60}
  - {id: staggerMs, label: Time between the teams' starts, type: number, unit: minutes, default: 0, min: 0, max: 1800000, step: 60000}
  - {id: points, label: Points for a checkpoint that has none of its own, type: number, whole: true, default: 10, min: 1, max: 1000}
  - {id: hintCost, label: Points that a hint costs, type: number, whole: true, default: 5, min: 0, max: 1000}
  - {id: seeRivals, label: Teams can see each other, type: boolean, default: false}

minPlayers: 1
countdownSeconds: {option: gameSeconds}

teams:
  - {id: foxes, name: Foxes, color: "#ea580c", state: {score: 0}}
  - {id: otters, name: Otters, color: "#0891b2", state: {score: 0}}
  - {id: owls, name: Owls, color: "#7c3aed", state: {score: 0}}
  - {id: frogs, name: Frogs, color: "#15803d", state: {score: 0}}

gameState: {lastStartMs: 0}

# These questions work anywhere. A course from a spreadsheet, or from the console's editor, replaces them.
map:
  zones:
    - id: park
      name: Park
      placeable: true
      required: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 160}]
      zones:
        - id: one
          name: Trees
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 0, y: 110}, radius: 20}]
          challenge: {prompt: Which tree grows from an acorn?, answers: [oak, an oak, oak tree, the oak], hint: It has three letters.}
        - id: two
          name: Spiders
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 105, y: 34}, radius: 20}]
          challenge: {prompt: How many legs does a spider have?, choices: ["6", "8", "10"], answers: ["8"], attempts: 1}
        - id: three
          name: Sun
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 65, y: -89}, radius: 20}]
          state: {points: 20}
          challenge: {prompt: How many minutes does sunlight take to reach us?, answers: ["8.3"], tolerance: 1, attempts: 3, hint: Fewer than ten.}
        - id: four
          name: Frogs
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -65, y: -89}, radius: 20}]
          challenge: {prompt: What is a young frog called while it has a tail?, answers: [tadpole, a tadpole, tadpoles, polliwog], hint: It ends in "pole".}
        - id: five
          name: Compass
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -105, y: 34}, radius: 20}]
          challenge: {prompt: You face the sunset. What is behind you?, choices: [North, East, South, West], answers: [East], attempts: 1}

# `quickness` is less than 0 by the time that the team took to reach its score.
scoring: {key: score, tiebreak: quickness, by: team, teamTotal: teamState, label: Points}
winners: leaders
stateLimits:
  score: {type: number}

visibility:
  - {teamRelation: different, visible: {option: seeRivals}}

# A checkpoint is `solved` by a right answer or an accepted photo. It is `done` then too, or once the team has no attempts left.
interactions:
  - verb: check_in
    label: Check in
    target: zone
    zoneTag: checkpoint
    while: running
    late: true
    targetFilters:
      - {key: zone.teamState.solved, op: ne, value: true, refusal: "{zone.teamState.solver} has done this one for your team."}
  - verb: hint
    label: Get a hint
    prompt: The hint costs {options.hintCost} of this checkpoint's points.
    target: zone
    zoneTag: checkpoint
    while: running
    challenge: false
    targetFilters:
      - &to_do {key: zone.teamState.done, op: ne, value: true}
      - {key: zone.hasHint, value: true}
      - {key: zone.teamState.hinted, op: ne, value: true}

x-values:
  - &start_ms {mul: [{sub: [{ref: same.team.order}, 1]}, {option: staggerMs}]}
  # The countdown ends with the time of the last team to start.
  - &time_left {sub: [{add: [{ref: game.remainingMs}, *start_ms]}, {ref: game.state.lastStartMs}]}
  # A photo is timed from when it was sent, which may be before the team's latest answer.
  - &taken_ms {min: [{ref: same.run.elapsedMs}, {sub: [{firstOf: [{ref: params.sentMs}, {ref: game.elapsedMs}]}, {ref: same.run.startMs}]}]}
  - &my_team {byTeam: {ref: same.teamId}}

onStart:
  - kind: for_each
    who: any
    do: {kind: if, when: {kind: compare, left: *start_ms, op: eq, right: 0}, do: {kind: start_run, target: {team: same}}}

rules:
  - id: make_time_for_later_starts
    when: {kind: compare, who: any, left: *start_ms, op: gt, right: {ref: game.state.lastStartMs}}
    do:
      - {kind: add_time, ms: {sub: [*start_ms, {ref: game.state.lastStartMs}]}}
      - {kind: set_state, target: game, key: lastStartMs, value: *start_ms}

  - id: set_off
    when:
      kind: and
      children:
        - {kind: compare, who: any, left: {ref: same.run.number}, op: eq, right: null}
        - {kind: compare, left: {ref: game.elapsedMs}, op: gte, right: *start_ms}
    do:
      - {kind: start_run, target: {team: same}}
      - {kind: send_event, to: *my_team, event: {type: toast, text: Off you go!}}
      - {kind: log, message: "{same.team.name} set off"}

  - id: hint
    when: {kind: interaction, verb: hint}
    do:
      - {kind: set_state, target: zone.teamState, key: hinted, value: true}
      - {kind: set_state, target: zone.teamState, key: cost, value: {option: hintCost}}
      - {kind: send_event, to: *my_team, event: {type: toast, text: "{player} took the hint for {zone.name}."}}

  - id: solved
    when: {kind: interaction, verb: check_in}
    do:
      - kind: set_state
        target: zone.teamState
        key: points
        value: {max: [0, {sub: [{firstOf: [{ref: params.points}, {ref: zone.state.points}, {option: points}]}, {ref: zone.teamState.cost}]}]}
      - {kind: increment_state, target: {team: same}, key: score, by: {ref: zone.teamState.points}}
      - {kind: set_state, target: {team: same}, key: quickness, value: {min: [{ref: same.team.state.quickness}, {sub: [0, *taken_ms]}]}}
      - {kind: punch, points: {ref: zone.teamState.points}}
      - {kind: set_state, target: zone.teamState, key: solved, value: true}
      - {kind: set_state, target: zone.teamState, key: solver, value: {ref: same.name}}
      - {kind: send_event, to: *my_team, event: {type: toast, text: "{player} solved {zone.name}: {zone.teamState.points} points!"}}
      - {kind: log, message: "{same.team.name} solved {zone.name}"}
      - {kind: emit, name: checkpoint_done}

  - id: out_of_time
    when:
      kind: and
      children:
        - {kind: compare, who: any, left: {ref: same.run.isOpen}, op: eq, right: true}
        - {kind: compare, left: *time_left, op: lte, right: 0}
    do:
      - {kind: stop_run, target: {team: same}}
      - {kind: send_event, to: *my_team, event: {type: toast, text: Your time is up.}}

  - id: out_of_attempts
    when:
      kind: and
      children:
        - {kind: or, children: [{kind: event, name: wrong_answer}, {kind: event, name: photo_rejected}]}
        - {kind: compare, left: {ref: zone.attemptsLeft}, op: eq, right: 0}
    do: {kind: emit, name: checkpoint_done}

  - id: checkpoint_done
    when: {kind: event, name: checkpoint_done}
    do:
      - {kind: set_state, target: zone.teamState, key: done, value: true}
      - kind: if
        when: {kind: compare, left: {countZones: {tag: checkpoint, where: *to_do}}, op: eq, right: 0}
        do: [{kind: finish, target: {team: same}}, {kind: emit, name: team_finished}]
      - {kind: set_state, target: {team: same}, key: done, value: {countZones: {tag: checkpoint, where: {key: zone.teamState.done, value: true}}}}

  - id: all_finished
    when:
      kind: and
      children:
        - {kind: event, name: team_finished}
        - {kind: compare, left: {count: {where: {key: player.run.isOpen, op: ne, value: false}}}, op: eq, right: 0}
    do: {kind: end_game, reason: Every team has finished}

theme:
  zones:
    - {zoneTag: checkpoint, when: {key: zone.teamState.solved, value: true}, color: "#15803d", label: "✓ {zone.name}"}
    - {zoneTag: checkpoint, when: {key: zone.teamState.done, value: true}, color: "#57534e", label: "✗ {zone.name}"}
    - {zoneTag: checkpoint, when: {key: zone.teamState.photo, value: waiting}, color: "#2563eb", label: "{zone.name} (sent)"}
    - {zoneTag: checkpoint, color: "#ca8a04"}

objectives:
  - when: {key: same.finished, value: true}
    text: Your team has finished, with {same.team.state.score} points in {same.run.elapsedMs:time}. Go back to your host.
  - when: {key: same.run.isOpen, value: false}
    text: Your time is up. Go back to your host.
  - when: [{key: same.run.isOpen, value: true}, {left: {countZones: {tag: checkpoint, where: &to_visit [*to_do, {key: zone.teamState.photo, op: ne, value: waiting}]}}, op: eq, right: 0}]
    text: You have been everywhere. Your host is judging your photos.
  - when: {key: same.run.isOpen, value: true}
    text: Find {zone.name}, or any other checkpoint, and press Check in.
    navigation: {target: {kind: zone, zoneTag: checkpoint, where: *to_visit}}
  - text: Wait for your team's start. Then visit the checkpoints in any order.

route:
  - {when: {key: same.run.isOpen, op: ne, value: false}, zoneTag: checkpoint, where: *to_visit, verb: check_in}

hud:
  - when: {left: {ref: game.elapsedMs}, op: lt, right: *start_ms}
    label: You start in
    value: {sub: [*start_ms, {ref: game.elapsedMs}]}
    format: time
  - when: [{key: same.run.isOpen, value: true}, {key: options.staggerMs, op: gt, value: 0}]
    label: Your time left
    value: *time_left
    format: time
  - {label: "{same.team.name}: points", value: {ref: same.team.state.score}}
  - {label: Checkpoints, value: {firstOf: [{ref: same.team.state.done}, 0]}, max: {countZones: {tag: checkpoint}}}
