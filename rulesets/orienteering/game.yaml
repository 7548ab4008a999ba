name: Orienteering
version: 1

catalog:
  abstract: Run a line or score course against the clock, starting when you like. Your phone punches each control for you.
  players: 1-200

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

x-values:
  - &is_line {key: options.course, value: line}
  - &is_score {key: options.course, value: score}
  - &is_running {key: same.run.isOpen, value: true}
  - &not_running {key: same.run.isOpen, op: ne, value: true}
  - &all {countZones: {tag: checkpoint}}
  - &passed {add: [{ref: same.run.punches}, {ref: same.state.skipped}]}
  - &is_next {key: zone.order, value: {add: [*passed, 1]}}
  - &has_left_start {key: same.run.elapsedMs, op: gt, value: 5000}
  - &has_more_to_punch {left: *passed, op: lt, right: *all}
  - &not_punched {key: zone.playerState.punchedInRun, op: ne, value: {ref: same.run.number}}
  - &has_points {key: zone.state.points, op: ne, value: 0}
  - &has_enough {left: *passed, op: gte, right: {min: [*all, {option: course, cases: {line: 1000, score: 1}}]}}
  - &spare_ms {sub: [{option: limitMs}, {ref: same.run.elapsedMs}]}

interactions:
  - {verb: punch, trigger: auto, target: zone, zoneTag: checkpoint, while: running, late: true, challenge: false, initiatorFilters: *is_line, targetFilters: *is_next}
  - {verb: collect, trigger: auto, target: zone, zoneTag: checkpoint, while: running, late: true, challenge: false, initiatorFilters: *is_score, targetFilters: [*not_punched, *has_points]}
  - {verb: finish, trigger: auto, target: zone, zoneTag: finish, while: running, late: true, challenge: false, initiatorFilters: [*is_running, *has_enough]}
  - verb: skip
    label: Skip control
    prompt: For a control that will not punch. You go on to the next, and the run counts only if your host accepts that you were there.
    target: self
    while: running
    late: true
    initiatorFilters: [*is_line, *has_left_start, *has_more_to_punch]
  - verb: accept_skipped
    label: Accept a skip
    trigger: host
    target: zone
    zoneTag: checkpoint
    challenge: false
    initiatorFilters: [{key: same.state.skipped, op: gt, value: 0}]
    targetFilters: [*not_punched, {key: zone.order, op: lte, value: *passed}]
  - verb: give_up
    label: Give up
    prompt: This run will not count. You can begin another at the start.
    target: self
    while: running
    late: true
    initiatorFilters: {left: *passed, op: gt, right: 0}
  - {verb: run_again, label: Run again, target: self, while: finished}

rules:
  # Until the first punch, the clock goes back to 0 for as long as the runner is at the start.
  - id: start
    late: true
    when:
      kind: and
      children:
        - {kind: in_zone, who: any, zoneTag: start}
        - kind: or
          children:
            - {kind: compare, left: {ref: same.run.isOpen}, op: ne, right: true}
            - {kind: compare, left: {ref: same.run.punches}, op: eq, right: 0}
    do:
      - {kind: start_run, target: same}
      - {kind: set_state, target: same, key: skipped, value: null}
      - {kind: set_state, target: same, key: lastSkipped, value: null}
      - {kind: set_state, target: same, key: reachedFinish, value: null}

  - id: punch
    when: {kind: or, children: [{kind: interaction, verb: punch}, {kind: interaction, verb: collect}]}
    do:
      - {kind: punch, points: {mul: [{firstOf: [{ref: zone.state.points}, 10]}, {option: course, cases: {line: 0, score: 1}}]}}
      - {kind: set_state, target: zone.playerState, key: punchedInRun, value: {ref: same.run.number}}
      - {kind: send_event, to: same, event: {type: toast, text: "Punched {zone.name} at {same.run.elapsedMs:time}"}}

  - id: skip
    when: {kind: interaction, verb: skip}
    do:
      - {kind: increment_state, target: same, key: skipped}
      - {kind: set_state, target: same, key: lastSkipped, value: *passed}
      - {kind: log, message: "{player} skipped control {same.state.lastSkipped}"}

  - id: accept_skipped
    when: {kind: interaction, verb: accept_skipped}
    do:
      - {kind: punch, points: 0}
      - {kind: set_state, target: zone.playerState, key: punchedInRun, value: {ref: same.run.number}}
      - {kind: increment_state, target: same, key: skipped, by: -1}
      - kind: if
        when: {kind: compare, left: {ref: same.state.reachedFinish}, op: eq, right: true}
        do: &keep_best_time
          kind: if
          when: {kind: compare, left: {ref: same.run.punches}, op: gte, right: *all}
          do: {kind: set_state, target: same, key: best, value: {min: [{ref: same.run.elapsedMs}, {firstOf: [{ref: same.state.best}, {ref: same.run.elapsedMs}]}]}}

  - id: at_finish_too_soon
    when:
      kind: and
      children:
        - {kind: entered_zone, who: any, zoneTag: finish}
        - {kind: compare, left: {option: course}, op: eq, right: line}
        - {kind: compare, left: {ref: same.run.isOpen}, op: eq, right: true}
        - {kind: compare, left: *passed, op: gt, right: 0}
        - {kind: compare, left: *passed, op: lt, right: *all}
    do: {kind: send_event, to: same, event: {type: toast, text: "Not finished: you have punched {same.run.punches} of the controls. Go to the orange one, or skip it."}}

  - id: finish_line_course
    when: {kind: and, children: [{kind: interaction, verb: finish}, {kind: compare, left: {option: course}, op: eq, right: line}]}
    do:
      - {kind: set_state, target: same, key: reachedFinish, value: true}
      - *keep_best_time
      - {kind: send_event, to: same, event: {type: toast, text: "Finished in {same.run.elapsedMs:time}!"}}
      - {kind: finish, target: same}

  - id: finish_score_course
    when: {kind: and, children: [{kind: interaction, verb: finish}, {kind: compare, left: {option: course}, op: eq, right: score}]}
    do:
      # A part of a minute late counts as a whole one.
      - {kind: set_state, target: same, key: penalty, value: {mul: [{floor: {div: [{min: [*spare_ms, 0]}, 60000]}}, {option: latePenalty}, -1]}}
      - {kind: set_state, target: same, key: points, value: {sub: [{ref: same.run.points}, {ref: same.state.penalty}]}}
      - kind: if
        when:
          kind: or
          children:
            - {kind: compare, left: {ref: same.state.best}, op: eq, right: null}
            - {kind: compare, left: {ref: same.state.points}, op: gt, right: {ref: same.state.best}}
            - kind: and
              children:
                - {kind: compare, left: {ref: same.state.points}, op: eq, right: {ref: same.state.best}}
                - {kind: compare, left: *spare_ms, op: gt, right: {ref: same.state.spareMs}}
        do:
          - {kind: set_state, target: same, key: best, value: {ref: same.state.points}}
          - {kind: set_state, target: same, key: spareMs, value: *spare_ms}
      - {kind: send_event, to: same, event: {type: toast, text: "Finished with {same.state.points} points!"}}
      - {kind: finish, target: same, penalty: {ref: same.state.penalty}}

  - id: give_up
    when: {kind: interaction, verb: give_up}
    do: {kind: stop_run, target: same}

  - id: run_again
    when: {kind: interaction, verb: run_again}
    do: {kind: return_to_play, target: same}

theme:
  zones:
    - {zoneTag: checkpoint, when: [*is_line, *is_running, *is_next], color: "#ea580c", label: "{zone.order}: {zone.name}"}
    - {zoneTag: checkpoint, when: {key: zone.state.points, value: 0}, visible: false}
    - {zoneTag: checkpoint, when: [*is_running, {<<: *not_punched, op: eq}], color: "#57534e", label: "✓ {zone.name}"}
    - {zoneTag: checkpoint, when: *is_line, color: "#a21caf", label: "{zone.order}: {zone.name}"}
    - {zoneTag: checkpoint, when: {key: zone.state.points, op: gt, value: 0}, color: "#a21caf", label: "{zone.name} ({zone.state.points})"}
    - {zoneTag: checkpoint, color: "#a21caf", label: "{zone.name} (10)"}
    - {zoneTag: start, when: [*is_running, {key: same.run.punches, op: gt, value: 0}], visible: false}
    - {zoneTag: start, color: "#15803d"}
    - {zoneTag: finish, color: "#b91c1c"}

objectives:
  - when: [{key: same.finished, value: true}, {key: same.state.skipped, op: gt, value: 0}]
    text: You finished in {same.run.elapsedMs:time}, with {same.state.skipped} skipped. The run counts only if your host accepts it.
  - when: [{key: same.finished, value: true}, *is_line]
    text: You finished in {same.run.elapsedMs:time}. Your best is {same.state.best:time}.
  - when: {key: same.finished, value: true}
    text: You finished with {same.state.points} points, after a penalty of {same.state.penalty}. Your best is {same.state.best}.
  - when: *not_running
    text: Go to the start. Your clock begins as you leave it.
    navigation: {target: {kind: zone, zoneTag: start}}
  - when: [*is_line, *has_enough]
    text: Go to the finish.
    navigation: &to_finish {target: {kind: zone, zoneTag: finish}}
  - when: [*is_line, {key: options.arrow, value: true}]
    text: Go to control {zone.order}, which is {zone.name}.
    navigation: {target: {kind: zone, zoneTag: checkpoint, where: *is_next}}
  - when: *is_line
    text: Go to the next control, which is orange on your map.
  - when: *has_enough
    text: Collect more controls, and reach the finish in time. The arrow points to the finish.
    navigation: *to_finish
  - text: Collect controls in any order, and reach the finish in time.

route:
  - {when: *not_running, zoneTag: start, ordered: true, clock: start}
  - {when: [*is_running, {key: same.run.punches, value: 0}], zoneTag: start, ordered: true, clock: start}
  - {when: [*is_line, *not_running], zoneTag: checkpoint, ordered: true, skipVerb: skip, arrow: {option: arrow}}
  - {when: [*is_line, *is_running], zoneTag: checkpoint, ordered: true, skipVerb: skip, arrow: {option: arrow}, where: {key: zone.order, op: gt, value: *passed}}
  - {when: [*is_score, *not_running], zoneTag: checkpoint, arrow: false, where: *has_points}
  - {when: [*is_score, *is_running], zoneTag: checkpoint, arrow: false, where: [*has_points, *not_punched]}
  - {when: *is_line, zoneTag: finish, ordered: true, clock: stop, quitVerb: give_up}
  - {when: *is_score, zoneTag: finish, ordered: true, clock: stop, quitVerb: give_up, timeLimitMs: {option: limitMs}}

hud:
  - {when: *is_running, label: Your time, value: {ref: same.run.elapsedMs}, format: time}
  - {when: [*is_running, *is_line], label: Controls, value: {ref: same.run.punches}, max: *all}
  - {when: [*is_running, *is_score], label: Time to finish, value: *spare_ms, format: time}
  - {when: [*is_running, *is_score], label: Points, value: {ref: same.run.points}}
