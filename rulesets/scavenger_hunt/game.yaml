name: Scavenger Hunt
version: 1

catalog:
  abstract: Find the checkpoints in order, and answer each one's question or scan its code. The first team round wins.
  players: 2-200
  category: trails
  icon: {type: mdi, value: map-search, color: "#17703c"}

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
      - {formula: "game.elapsedMs >= firstOf(same.team.state.waitUntilMs, 0)", refusal: "Your team took a hint, and must wait."}
    targetFilters:
      - &is_first {formula: zone.order == same.team.state.next or same.team.state.solver != 'Nobody', refusal: "This is not your team's checkpoint. Follow the arrow."}
      - &is_next {formula: zone.order == same.team.state.next, refusal: "{same.team.state.solver} solved your team's last checkpoint. Follow the arrow to the next."}
  - verb: take_hint
    label: Get a hint
    prompt: After a hint, your team must wait {options.hintMs:time} before it can answer.
    target: zone
    zoneTag: checkpoint
    challenge: false
    targetFilters: [*is_first, *is_next, zone.hasHint and not zone.teamState.hinted]
  - {verb: restore, label: Lost checkpoint, trigger: host, target: zone, zoneTag: checkpoint, challenge: false, targetFilters: {key: zone.teamState.lost, value: true}}

x-values:
  # The teams' first checkpoints are spread evenly round the course.
  - &set_off
    - same.team.state.next = firstOf(same.team.state.next, 1 + floor((same.team.order - 1) * countZones('checkpoint') / game.teamCount))
    - {kind: start_run, target: {team: same}}

onStart:
  - {kind: for_each, who: any, do: *set_off}

rules:
  - id: set_off_late
    if: same.run.number == null
    do: *set_off

  - id: hint_taken
    when: {kind: interaction, verb: take_hint}
    do:
      - zone.teamState.hinted = true
      - same.team.state.waitUntilMs = game.elapsedMs + options.hintMs

  - id: found
    when: {kind: interaction, verb: check_in}
    do:
      - same.team.state.found += 1
      - same.team.state.next += 1
      - {kind: punch, points: 1}
      - same.team.state.solver = same.name
      - same.team.state.spareMs = game.remainingMs
      - {kind: tell, to: {byTeam: {ref: same.teamId}}, text: "{player} solved {zone.name}!"}
      - {kind: log, message: "{same.team.name} found {zone.name}"}

  # A team with no attempts left goes on without the checkpoint.
  - id: out_of_attempts
    when: {kind: or, children: [{kind: event, name: wrong_answer}, {kind: event, name: photo_rejected}]}
    if: zone.attemptsLeft == 0 and zone.order == same.team.state.next
    do:
      - same.team.state.missed += 1
      - zone.teamState.lost = true
      - zone.teamState.spareMs = game.remainingMs
      - same.team.state.next += 1
      - {kind: tell, to: {byTeam: {ref: same.teamId}}, text: "{zone.name} is lost. Go on to the next."}

  # The host accepts an answer that was refused. It is timed from the team's last attempt.
  - id: restored
    when: {kind: interaction, verb: restore}
    do:
      - zone.teamState.lost = false
      - same.team.state.missed -= 1
      - same.team.state.found += 1
      - {kind: punch, points: 1}
      - same.team.state.spareMs = min(zone.teamState.spareMs, firstOf(same.team.state.spareMs, zone.teamState.spareMs))

  # After the last checkpoint in the list comes the first.
  - id: wrap_round
    late: true
    when: {kind: compare, who: any, left: {ref: same.team.state.next}, op: gt, right: {formula: countZones('checkpoint')}}
    do: [same.team.state.next = 1]

  - id: finish
    late: true
    when: {kind: compare, who: any, left: {ref: same.team.state.found}, op: gte, right: {formula: countZones('checkpoint')}}
    do: [{kind: finish, target: {team: same}}, {kind: end_game, reason: Every checkpoint is found}]

  # The others can still beat a team that is round with some missed.
  - id: finish_with_misses
    late: true
    if: same.team.state.found + same.team.state.missed >= countZones('checkpoint')
    do:
      - {kind: finish, target: {team: same}}
      - {kind: if, when: count() == 0, do: {kind: end_game, reason: Every team has finished}}

theme:
  zones:
    - {zoneTag: checkpoint, when: game.elapsedMs > 0 and zone.order == same.team.state.next, color: "#ca8a04"}
    - {zoneTag: checkpoint, visible: false}

objectives:
  - {when: same.finished, text: Your team has finished. Go back to your host.}
  - when: countZones('checkpoint', zone.teamState.photo == 'waiting') > 0
    text: Stay here until your host has judged your photo.
  - when: game.elapsedMs > 0 and same.team.state.next <= countZones('checkpoint')
    text: Find {zone.name}, then answer its question or scan its code.
    navigation: {target: {kind: zone, zoneTag: checkpoint}}
  - text: Find each checkpoint as it appears on your map, then answer its question or scan its code.

# With `carryRoute`, someone who reads their phone's data could see the later checkpoints and questions, but no answer.
route:
  - zoneTag: checkpoint
    verb: check_in
    ordered: true
    first: {ref: same.team.state.next}
    limit: {formula: "min(countZones('checkpoint') - same.team.state.found - same.team.state.missed, if(options.carryRoute, 1000, 1))"}
    afterwards:
      option: carryRoute
      cases:
        true: That was the last checkpoint. Find a signal, so that your answers can be judged.
        false: Find a signal to go on. In this hunt, a phone learns the next checkpoint only once your answer has been judged.

hud:
  - {label: "{same.team.name} found", value: {ref: same.team.state.found}, max: {formula: countZones('checkpoint')}}
  - {when: same.team.state.waitUntilMs > game.elapsedMs, label: Wait, value: {formula: same.team.state.waitUntilMs - game.elapsedMs}, format: time}
