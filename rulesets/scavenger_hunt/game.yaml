name: Scavenger Hunt
version: 1

catalog:
  abstract: Find the checkpoints in order, and answer each one's question or scan its code. The first team round wins.
  players: 2-200

briefing: |
  Your map shows only your team's next checkpoint. Go there, and answer its question or scan the code that hangs there.
  One of you doing it counts for the whole team. Each team starts at a different checkpoint, so following will not help.
  The first team to find them all wins. If time runs out, the most found wins, and then whoever got there first.

options:
  - {id: gameSeconds, label: Time limit, type: number, unit: minutes, default: 1800, min: 60, max: 14400, step: 60}
  - {id: hintMs, label: Wait after taking a hint, type: number, unit: seconds, default: 60000, min: 0, max: 600000, step: 10000}
  - {id: carryRoute, label: "Phones carry the whole route, to go on without signal", type: boolean, default: false}
  - {id: seeRivals, label: Teams can see each other, type: boolean, default: false}

minPlayers: 1
countdownSeconds: {option: gameSeconds}

# `next` is the number of the checkpoint that the team is looking for.
teams:
  - {id: foxes, name: Foxes, color: "#ea580c", state: {found: 0, solver: Nobody}}
  - {id: otters, name: Otters, color: "#0891b2", state: {found: 0, solver: Nobody}}
  - {id: owls, name: Owls, color: "#7c3aed", state: {found: 0, solver: Nobody}}

# Checkpoints are numbered in the order they are listed. The riddles work anywhere, but questions about your own
# park are better: "What year is on the bench?"
map:
  zones:
    - id: park
      name: Park
      placeable: true
      required: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 160}]
      zones:
        - id: one
          name: Checkpoint 1
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 0, y: 120}, radius: 20}]
          challenge: {prompt: "What has a bark but no bite?", answers: [tree, a tree, trees], qr: true}
        - id: two
          name: Checkpoint 2
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 104, y: 60}, radius: 20}]
          challenge: {prompt: "What has a bed but never sleeps, and runs but never walks?", answers: [river, a river, stream, a stream], qr: true}
        - id: three
          name: Checkpoint 3
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 104, y: -60}, radius: 20}]
          challenge: {prompt: "What has towns but no houses, and rivers but no water?", answers: [map, a map, atlas, an atlas], qr: true}
        - id: four
          name: Checkpoint 4
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: 0, y: -120}, radius: 20}]
          challenge: {prompt: "What follows you all day in the sun, and is gone at night?", answers: [shadow, a shadow, my shadow, your shadow], qr: true}
        - id: five
          name: Checkpoint 5
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -104, y: -60}, radius: 20}]
          challenge: {prompt: "What has a needle but cannot sew, and always knows the way?", answers: [compass, a compass], qr: true}
        - id: six
          name: Checkpoint 6
          tags: [checkpoint]
          shapes: [{kind: circle, center: {x: -104, y: 60}, radius: 20}]
          challenge: {prompt: "Feed me and I live. Give me a drink and I die. What am I?", answers: [fire, a fire, campfire, a campfire], qr: true}

scoring: {key: found, tiebreak: spareMs, by: team, teamTotal: teamState, label: Checkpoints}
winners: leaders
# What a referee may set.
stateLimits:
  found: {type: number, whole: true, min: 0}
  next: {type: number, whole: true, min: 1}

visibility:
  - {teamRelation: different, visible: {option: seeRivals}}

interactions:
  - verb: check_in
    label: Check in
    target: zone
    zoneTag: checkpoint
    late: true
    initiatorFilters:
      - {left: {ref: game.elapsedMs}, op: gte, right: &wait_until {firstOf: [{ref: same.team.state.waitUntilMs}, 0]}, refusal: "Your team took a hint, and must wait."}
    targetFilters:
      - &is_next
        key: zone.order
        value: {ref: same.team.state.next}
        refusal: "{same.team.state.solver} solved your team's last checkpoint. Follow the arrow to the next."
  - verb: take_hint
    label: Get a hint
    prompt: After a hint, your team must wait {options.hintMs:time} before it can answer.
    target: zone
    zoneTag: checkpoint
    challenge: false
    targetFilters: [*is_next, {key: zone.hasHint, value: true}, {key: zone.teamState.hinted, op: ne, value: true}]
  - {verb: restore, label: Lost checkpoint, trigger: host, target: zone, zoneTag: checkpoint, challenge: false, targetFilters: {key: zone.teamState.lost, value: true}}

x-values:
  - &all {countZones: {tag: checkpoint}}
  # The teams' first checkpoints are spread evenly round the course.
  - &first {add: [1, {floor: {div: [{mul: [{sub: [{ref: same.team.order}, 1]}, *all]}, {ref: game.teamCount}]}}]}
  - &set_off
    - {kind: set_state, target: {team: same}, key: next, value: {firstOf: [{ref: same.team.state.next}, *first]}}
    - {kind: start_run, target: {team: same}}

onStart:
  - {kind: for_each, who: any, do: *set_off}

rules:
  - id: set_off_late
    when: {kind: compare, who: any, left: {ref: same.run.number}, op: eq, right: null}
    do: *set_off

  - id: hint_taken
    when: {kind: interaction, verb: take_hint}
    do:
      - {kind: set_state, target: zone.teamState, key: hinted, value: true}
      - {kind: set_state, target: {team: same}, key: waitUntilMs, value: {add: [{ref: game.elapsedMs}, {option: hintMs}]}}

  - id: found
    when: {kind: interaction, verb: check_in}
    do:
      - {kind: increment_state, target: {team: same}, key: found}
      - {kind: increment_state, target: {team: same}, key: next}
      - {kind: punch, points: 1}
      - {kind: set_state, target: {team: same}, key: solver, value: {ref: same.name}}
      - {kind: set_state, target: {team: same}, key: spareMs, value: {ref: game.remainingMs}}
      - {kind: send_event, to: {byTeam: {ref: same.teamId}}, event: {type: toast, text: "{player} solved {zone.name}!"}}
      - {kind: log, message: "{same.team.name} found {zone.name}"}

  # A team with no attempts left goes on without the checkpoint.
  - id: out_of_attempts
    when:
      kind: and
      children:
        - {kind: or, children: [{kind: event, name: wrong_answer}, {kind: event, name: photo_rejected}]}
        - {kind: compare, left: {ref: zone.attemptsLeft}, op: eq, right: 0}
        - {kind: compare, left: {ref: zone.order}, op: eq, right: {ref: same.team.state.next}}
    do:
      - {kind: increment_state, target: {team: same}, key: missed}
      - {kind: set_state, target: zone.teamState, key: lost, value: true}
      - {kind: set_state, target: zone.teamState, key: spareMs, value: {ref: game.remainingMs}}
      - {kind: increment_state, target: {team: same}, key: next}
      - {kind: send_event, to: {byTeam: {ref: same.teamId}}, event: {type: toast, text: "{zone.name} is lost. Go on to the next."}}

  # The host accepts an answer that was refused. It is timed from the team's last attempt.
  - id: restored
    when: {kind: interaction, verb: restore}
    do:
      - {kind: set_state, target: zone.teamState, key: lost, value: false}
      - {kind: increment_state, target: {team: same}, key: missed, by: -1}
      - {kind: increment_state, target: {team: same}, key: found}
      - {kind: punch, points: 1}
      - {kind: set_state, target: {team: same}, key: spareMs, value: {min: [{ref: zone.teamState.spareMs}, {firstOf: [{ref: same.team.state.spareMs}, {ref: zone.teamState.spareMs}]}]}}

  # After the last checkpoint in the list comes the first.
  - id: wrap_round
    late: true
    when: {kind: compare, who: any, left: {ref: same.team.state.next}, op: gt, right: *all}
    do: [{kind: set_state, target: {team: same}, key: next, value: 1}]

  - id: finish
    late: true
    when: {kind: compare, who: any, left: {ref: same.team.state.found}, op: gte, right: *all}
    do: [{kind: finish, target: {team: same}}, {kind: end_game, reason: Every checkpoint is found}]

  # The others can still beat a team that is round with some missed.
  - id: finish_with_misses
    late: true
    when: {kind: compare, who: any, left: {add: [{ref: same.team.state.found}, {ref: same.team.state.missed}]}, op: gte, right: *all}
    do:
      - {kind: finish, target: {team: same}}
      - {kind: if, when: {kind: compare, left: {count: {}}, op: eq, right: 0}, do: {kind: end_game, reason: Every team has finished}}

theme:
  zones:
    - {zoneTag: checkpoint, when: [{key: game.elapsedMs, op: gt, value: 0}, *is_next], color: "#ca8a04"}
    - {zoneTag: checkpoint, visible: false}

objectives:
  - {when: {key: same.finished, value: true}, text: Your team has finished. Go back to your host.}
  - when: {left: {countZones: {tag: checkpoint, where: {key: zone.teamState.photo, value: waiting}}}, op: gt, right: 0}
    text: Stay here until your host has judged your photo.
  - when: [{key: game.elapsedMs, op: gt, value: 0}, {key: same.team.state.next, op: lte, value: *all}]
    text: Find {zone.name}, then answer its question or scan its code.
    navigation: {target: {kind: zone, zoneTag: checkpoint}}
  - text: Find each checkpoint as it appears on your map, then answer its question or scan its code.

# With `carryRoute`, someone who reads their phone's data could see the later checkpoints and questions, but no answer.
route:
  - zoneTag: checkpoint
    verb: check_in
    ordered: true
    first: {ref: same.team.state.next}
    limit: {min: [{sub: [*all, {ref: same.team.state.found}, {ref: same.team.state.missed}]}, {option: carryRoute, cases: {true: 1000, false: 1}}]}
    afterwards:
      option: carryRoute
      cases:
        true: That was the last checkpoint. Find a signal, so that your answers can be judged.
        false: Find a signal to go on. In this hunt, a phone learns the next checkpoint only once your answer has been judged.

hud:
  - {label: "{same.team.name} found", value: {ref: same.team.state.found}, max: *all}
  - {when: {left: *wait_until, op: gt, right: {ref: game.elapsedMs}}, label: Wait, value: {sub: [*wait_until, {ref: game.elapsedMs}]}, format: time}
