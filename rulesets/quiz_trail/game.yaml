name: Quiz Trail
version: 1

catalog:
  abstract: Teams walk to checkpoints in any order and answer a question at each. Make your own from a spreadsheet.
  players: 1-200
  category: trails
  goodFirstGame: true
  icon: {type: mdi, value: map-marker-question, color: "#9a5b00"}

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
          challenge: {prompt: "Which tree grows from an acorn?", answers: [oak, an oak, oak tree, the oak], hint: It has three letters.}
        - id: two
          name: Spiders
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 105, y: 34}, radius: 20}]
          challenge: {prompt: "How many legs does a spider have?", choices: ["6", "8", "10"], answers: ["8"], attempts: 1}
        - id: three
          name: Sun
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 65, y: -89}, radius: 20}]
          state: {points: 20}
          challenge: {prompt: "How many minutes does sunlight take to reach us?", answers: ["8.3"], tolerance: 1, attempts: 3, hint: Fewer than ten.}
        - id: four
          name: Frogs
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -65, y: -89}, radius: 20}]
          challenge: {prompt: "What is a young frog called while it has a tail?", answers: [tadpole, a tadpole, tadpoles, polliwog], hint: It ends in "pole".}
        - id: five
          name: Compass
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -105, y: 34}, radius: 20}]
          challenge: {prompt: "You face the sunset. What is behind you?", choices: [North, East, South, West], answers: [East], attempts: 1}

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
      - {formula: not zone.teamState.solved, refusal: "{zone.teamState.solver} has done this one for your team."}
  - verb: hint
    label: Get a hint
    prompt: The hint costs {options.hintCost} of this checkpoint's points.
    target: zone
    zoneTag: checkpoint
    while: running
    challenge: false
    targetFilters: not zone.teamState.done and zone.hasHint and not zone.teamState.hinted

# Each team starts `staggerMs` after the one before it.
onStart:
  - kind: for_each
    who: any
    do: {kind: if, when: (same.team.order - 1) * options.staggerMs == 0, do: {kind: start_run, target: {team: same}}}

rules:
  # The countdown ends with the time of the last team to start.
  - id: make_time_for_later_starts
    if: (same.team.order - 1) * options.staggerMs > game.state.lastStartMs
    do:
      - {kind: add_time, ms: {formula: (same.team.order - 1) * options.staggerMs - game.state.lastStartMs}}
      - game.state.lastStartMs = (same.team.order - 1) * options.staggerMs

  - id: set_off
    if: same.run.number == null and game.elapsedMs >= (same.team.order - 1) * options.staggerMs
    do:
      - {kind: start_run, target: {team: same}}
      - {kind: tell, to: &my_team {byTeam: {ref: same.teamId}}, text: Off you go!}
      - {kind: log, message: "{same.team.name} set off"}

  - id: hint
    when: {kind: interaction, verb: hint}
    do:
      - zone.teamState.hinted = true
      - zone.teamState.cost = options.hintCost
      - {kind: tell, to: *my_team, text: "{player} took the hint for {zone.name}."}

  - id: solved
    when: {kind: interaction, verb: check_in}
    do:
      - zone.teamState.points = max(0, firstOf(params.points, zone.state.points, options.points) - zone.teamState.cost)
      - same.team.state.score += zone.teamState.points
      # A photo is timed from when it was sent, which may be before the team's latest answer.
      - same.team.state.quickness = min(same.team.state.quickness, -min(same.run.elapsedMs, firstOf(params.sentMs, game.elapsedMs) - same.run.startMs))
      - {kind: punch, points: {ref: zone.teamState.points}}
      - zone.teamState.solved = true
      - zone.teamState.solver = same.name
      - {kind: tell, to: *my_team, text: "{player} solved {zone.name}: {zone.teamState.points} {= if(zone.teamState.points == 1, 'point', 'points')}!"}
      - {kind: log, message: "{same.team.name} solved {zone.name}"}
      - {kind: emit, name: checkpoint_done}

  - id: out_of_time
    if: same.run.isOpen and game.remainingMs + (same.team.order - 1) * options.staggerMs - game.state.lastStartMs <= 0
    do:
      - {kind: stop_run, target: {team: same}}
      - {kind: tell, to: *my_team, text: Your time is up.}

  - id: out_of_attempts
    when: {kind: or, children: [{kind: event, name: wrong_answer}, {kind: event, name: photo_rejected}]}
    if: zone.attemptsLeft == 0
    do: {kind: emit, name: checkpoint_done}

  - id: checkpoint_done
    when: {kind: event, name: checkpoint_done}
    do:
      - zone.teamState.done = true
      - kind: if
        when: countZones('checkpoint', not zone.teamState.done) == 0
        do: [{kind: finish, target: {team: same}}, {kind: emit, name: team_finished}]
      - same.team.state.done = countZones('checkpoint', zone.teamState.done)

  - id: all_finished
    when: {kind: event, name: team_finished}
    if: count(other.run.isOpen != false) == 0
    do: {kind: end_game, reason: Every team has finished}

theme:
  zones:
    - {zoneTag: checkpoint, when: zone.teamState.solved, color: "#15803d", label: "✓ {zone.name}"}
    - {zoneTag: checkpoint, when: zone.teamState.done, color: "#57534e", label: "✗ {zone.name}"}
    - {zoneTag: checkpoint, when: zone.teamState.photo == 'waiting', color: "#2563eb", label: "{zone.name} (sent)"}
    - {zoneTag: checkpoint, color: "#ca8a04"}

objectives:
  - when: same.finished
    text: Your team has finished, with {same.team.state.score} {= if(same.team.state.score == 1, 'point', 'points')} in {same.run.elapsedMs:time}. Go back to your host.
  - when: same.run.isOpen == false
    text: Your time is up. Go back to your host.
  - when: same.run.isOpen and countZones('checkpoint', not zone.teamState.done and zone.teamState.photo != 'waiting') == 0
    text: You have been everywhere. Your host is judging your photos.
  - when: same.run.isOpen
    text: Find {zone.name}, or any other checkpoint, and press Check in.
    navigation: {target: {kind: zone, zoneTag: checkpoint, where: &to_visit not zone.teamState.done and zone.teamState.photo != 'waiting'}}
  - text: Wait for your team's start. Then visit the checkpoints in any order.

route:
  - {when: same.run.isOpen != false, zoneTag: checkpoint, where: *to_visit, verb: check_in}

hud:
  - when: game.elapsedMs < (same.team.order - 1) * options.staggerMs
    label: You start in
    value: {formula: (same.team.order - 1) * options.staggerMs - game.elapsedMs}
    format: time
  - when: same.run.isOpen and options.staggerMs > 0
    label: Your time left
    value: {formula: game.remainingMs + (same.team.order - 1) * options.staggerMs - game.state.lastStartMs}
    format: time
  - {label: "{same.team.name}: points", value: {ref: same.team.state.score}}
  - {label: Checkpoints, value: {formula: "firstOf(same.team.state.done, 0)"}, max: {formula: countZones('checkpoint')}}
