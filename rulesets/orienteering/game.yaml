name: Orienteering
version: 1

catalog:
  abstract: Run a line or score course against the clock, starting when you like. Your phone punches each control for you.
  players: 1-200
  category: trails
  icon: {type: mdi, value: compass, color: "#a21caf"}

briefing: |
  Go to the start when you are ready. Your own clock begins as you leave it, and your phone beeps at each control.
  On a line course, take the controls in order. The fastest time wins. If one will not punch, skip it and tell your host afterwards.
  On a score course, take as many as you can in any order, and reach the finish in time: each minute late costs points. Your run ends when you reach the finish, so do not pass through it.
  You may run again, and your best run counts.

options:
  - id: course
    label: Course
    type: choice
    default: line
    choices: [{value: line, label: "Line: in order, against the clock"}, {value: score, label: "Score: in any order, for points"}]
  - {id: gameSeconds, label: The course is open for, type: number, unit: minutes, default: 7200, min: 300, max: 43200, step: 300}
  - {id: limitMs, label: "Score course: time for a run", type: number, unit: minutes, default: 2700000, min: 60000, max: 21600000, step: 60000}
  - {id: latePenalty, label: "Score course: points lost for each minute late", type: number, whole: true, default: 10, min: 0, max: 1000}
  - {id: arrow, label: An arrow points to the next control, type: boolean, default: true}

minPlayers: 0
latecomers: open
countdownSeconds: {option: gameSeconds}

# Controls are taken in the order they are listed. One that is visited again is listed again, with no points.
map:
  zones:
    - id: park
      name: Park
      placeable: true
      required: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]
      zones:
        - {id: start, name: Start, tags: [start], shapes: [{kind: circle, center: {x: -30, y: -150}, radius: 15}]}
        - {id: one, name: "31", tags: [checkpoint], shapes: [{kind: circle, center: {x: -130, y: -50}, radius: 15}]}
        - {id: two, name: "32", tags: [checkpoint], shapes: [{kind: circle, center: {x: 0, y: 20}, radius: 15}]}
        - {id: three, name: "33", tags: [checkpoint], state: {points: 20}, shapes: [{kind: circle, center: {x: -70, y: 140}, radius: 15}]}
        - {id: four, name: "34", tags: [checkpoint], state: {points: 30}, shapes: [{kind: circle, center: {x: 100, y: 130}, radius: 15}]}
        - {id: five, name: "32", tags: [checkpoint], state: {points: 0}, shapes: [{kind: circle, center: {x: 0, y: 20}, radius: 15}]}
        - {id: six, name: "35", tags: [checkpoint], shapes: [{kind: circle, center: {x: 140, y: -40}, radius: 15}]}
        - {id: finish, name: Finish, tags: [finish], shapes: [{kind: circle, center: {x: 50, y: -150}, radius: 15}]}

# `best` is a time on a line course, and points on a score course. There, `spareMs` is what was left of the time limit.
scoring:
  key: best
  tiebreak: spareMs
  unscored: unranked
  order: {option: course, cases: {line: low, score: high}}
  format: {option: course, cases: {line: time, score: null}}
  label: {option: course, cases: {line: Time, score: Points}}
winners: leaders

visibility:
  - {visible: false}

# `&is_next` gives a name to what follows it, and `*is_next` further down stands for the same thing again.
x-values:
  - &is_next zone.order == same.run.punches + same.state.skipped + 1
  - &is_to_collect zone.state.points != 0 and zone.playerState.punchedInRun != same.run.number
  - &has_enough same.run.punches + same.state.skipped >= min(countZones('checkpoint'), if(options.course == 'line', 1000, 1))

interactions:
  - {verb: punch, trigger: auto, target: zone, zoneTag: checkpoint, while: running, late: true, challenge: false, initiatorFilters: options.course == 'line', targetFilters: *is_next}
  - {verb: collect, trigger: auto, target: zone, zoneTag: checkpoint, while: running, late: true, challenge: false, initiatorFilters: options.course == 'score', targetFilters: *is_to_collect}
  - {verb: finish, trigger: auto, target: zone, zoneTag: finish, while: running, late: true, challenge: false, initiatorFilters: [same.run.isOpen, *has_enough]}
  - verb: skip
    label: Skip control
    prompt: For a control that will not punch. You go on to the next, and the run counts only if your host accepts that you were there.
    target: self
    while: running
    late: true
    initiatorFilters: options.course == 'line' and same.run.elapsedMs > 5s and same.run.punches + same.state.skipped < countZones('checkpoint')
  - verb: accept_skipped
    label: Accept a skip
    trigger: host
    target: zone
    zoneTag: checkpoint
    challenge: false
    initiatorFilters: same.state.skipped > 0
    targetFilters: zone.playerState.punchedInRun != same.run.number and zone.order <= same.run.punches + same.state.skipped
  - verb: give_up
    label: Give up
    prompt: This run will not count. You can begin another at the start.
    target: self
    while: running
    late: true
    initiatorFilters: same.run.punches + same.state.skipped > 0
  - {verb: run_again, label: Run again, target: self, while: finished}

rules:
  # Until the first punch, the clock goes back to 0 for as long as the runner is at the start.
  - id: start
    late: true
    when: {kind: in_zone, who: any, zoneTag: start}
    if: not same.run.isOpen or same.run.punches == 0
    do:
      - {kind: start_run, target: same}
      - same.state.skipped = null
      - same.state.lastSkipped = null
      - same.state.reachedFinish = null

  - id: punch
    when: {kind: or, children: [{kind: interaction, verb: punch}, {kind: interaction, verb: collect}]}
    do:
      - {kind: punch, points: {formula: "if(options.course == 'score', firstOf(zone.state.points, 10), 0)"}}
      - zone.playerState.punchedInRun = same.run.number
      - {kind: tell, to: same, text: "Punched {zone.name} at {same.run.elapsedMs:time}"}

  - id: skip
    when: {kind: interaction, verb: skip}
    do:
      - same.state.skipped += 1
      - same.state.lastSkipped = same.run.punches + same.state.skipped
      - {kind: log, message: "{player} skipped control {same.state.lastSkipped}"}

  - id: accept_skipped
    when: {kind: interaction, verb: accept_skipped}
    do:
      - {kind: punch, points: 0}
      - zone.playerState.punchedInRun = same.run.number
      - same.state.skipped -= 1
      - kind: if
        when: same.state.reachedFinish
        do: &keep_best_time
          kind: if
          when: same.run.punches >= countZones('checkpoint')
          do: same.state.best = min(same.run.elapsedMs, firstOf(same.state.best, same.run.elapsedMs))

  - id: at_finish_too_soon
    when: {kind: entered_zone, who: any, zoneTag: finish}
    if: options.course == 'line' and same.run.isOpen and same.run.punches + same.state.skipped > 0 and same.run.punches + same.state.skipped < countZones('checkpoint')
    do: {kind: tell, to: same, text: "Not finished: you have punched {same.run.punches} of the controls. Go to the orange one, or skip it."}

  - id: finish_line_course
    when: {kind: interaction, verb: finish}
    if: options.course == 'line'
    do:
      - same.state.reachedFinish = true
      - *keep_best_time
      - {kind: tell, to: same, text: "Finished in {same.run.elapsedMs:time}!"}
      - {kind: finish, target: same}

  - id: finish_score_course
    when: {kind: interaction, verb: finish}
    if: options.course == 'score'
    do:
      # A part of a minute late counts as a whole one.
      - same.state.penalty = ceil(max(same.run.elapsedMs - options.limitMs, 0) / 1min) * options.latePenalty
      - same.state.points = same.run.points - same.state.penalty
      - kind: if
        when: >
          same.state.best == null or same.state.points > same.state.best
          or (same.state.points == same.state.best and options.limitMs - same.run.elapsedMs > same.state.spareMs)
        do:
          - same.state.best = same.state.points
          - same.state.spareMs = options.limitMs - same.run.elapsedMs
      - {kind: tell, to: same, text: "Finished with {same.state.points} {= if(same.state.points == 1, 'point', 'points')}!"}
      - {kind: finish, target: same, penalty: {ref: same.state.penalty}}

  - id: give_up
    when: {kind: interaction, verb: give_up}
    do: {kind: stop_run, target: same}

  - id: run_again
    when: {kind: interaction, verb: run_again}
    do: {kind: return_to_play, target: same}

theme:
  zones:
    - {zoneTag: checkpoint, when: [options.course == 'line' and same.run.isOpen, *is_next], color: "#ea580c", label: "{zone.order}: {zone.name}"}
    - {zoneTag: checkpoint, when: zone.state.points == 0, visible: false}
    - {zoneTag: checkpoint, when: same.run.isOpen and zone.playerState.punchedInRun == same.run.number, color: "#57534e", label: "✓ {zone.name}"}
    - {zoneTag: checkpoint, when: options.course == 'line', color: "#a21caf", label: "{zone.order}: {zone.name}"}
    - {zoneTag: checkpoint, when: zone.state.points > 0, color: "#a21caf", label: "{zone.name} ({zone.state.points})"}
    - {zoneTag: checkpoint, color: "#a21caf", label: "{zone.name} (10)"}
    - {zoneTag: start, when: same.run.isOpen and same.run.punches > 0, visible: false}
    - {zoneTag: start, color: "#15803d"}
    - {zoneTag: finish, color: "#b91c1c"}

objectives:
  - when: same.finished and same.state.skipped > 0
    text: You finished in {same.run.elapsedMs:time}, with {same.state.skipped} skipped. The run counts only if your host accepts it.
  - when: same.finished and options.course == 'line'
    text: You finished in {same.run.elapsedMs:time}. Your best is {same.state.best:time}.
  - when: same.finished
    text: You finished with {same.state.points} {= if(same.state.points == 1, 'point', 'points')}, after a penalty of {same.state.penalty}. Your best is {same.state.best}.
  - when: not same.run.isOpen
    text: Go to the start. Your clock begins as you leave it.
    navigation: {target: {kind: zone, zoneTag: start}}
  - when: [options.course == 'line', *has_enough]
    text: Go to the finish.
    navigation: &to_finish {target: {kind: zone, zoneTag: finish}}
  - when: options.course == 'line' and options.arrow
    text: Go to control {zone.order}, which is {zone.name}.
    navigation: {target: {kind: zone, zoneTag: checkpoint, where: *is_next}}
  - when: options.course == 'line'
    text: Go to the next control, which is orange on your map.
  - when: *has_enough
    text: Collect more controls, and reach the finish in time. The arrow points to the finish.
    navigation: *to_finish
  - text: Collect controls in any order, and reach the finish in time.

route:
  - {when: not same.run.isOpen, zoneTag: start, ordered: true, clock: start}
  - {when: same.run.isOpen and same.run.punches == 0, zoneTag: start, ordered: true, clock: start}
  - {when: options.course == 'line' and not same.run.isOpen, zoneTag: checkpoint, ordered: true, skipVerb: skip, arrow: {option: arrow}}
  - {when: options.course == 'line' and same.run.isOpen, zoneTag: checkpoint, ordered: true, skipVerb: skip, arrow: {option: arrow}, where: zone.order > same.run.punches + same.state.skipped}
  - {when: options.course == 'score' and not same.run.isOpen, zoneTag: checkpoint, arrow: false, where: zone.state.points != 0}
  - {when: options.course == 'score' and same.run.isOpen, zoneTag: checkpoint, arrow: false, where: *is_to_collect}
  - {when: options.course == 'line', zoneTag: finish, ordered: true, clock: stop, quitVerb: give_up}
  - {when: options.course == 'score', zoneTag: finish, ordered: true, clock: stop, quitVerb: give_up, timeLimitMs: {option: limitMs}}

hud:
  - {when: same.run.isOpen, label: Your time, value: {ref: same.run.elapsedMs}, format: time}
  - {when: same.run.isOpen and options.course == 'line', label: Controls, value: {ref: same.run.punches}, max: {formula: countZones('checkpoint')}}
  - {when: same.run.isOpen and options.course == 'score', label: Time to finish, value: {formula: options.limitMs - same.run.elapsedMs}, format: time}
  - {when: same.run.isOpen and options.course == 'score', label: Points, value: {ref: same.run.points}}
