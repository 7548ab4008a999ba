# Questions of every sort, and state that a zone keeps for each team and each player.
name: Quiz
version: 1
minPlayers: 1
countdownSeconds: 600
teams: [{id: red}, {id: blue}]
playerJoinStates: [{score: 0}]
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 300}]}
    - id: oak
      name: The old oak
      tags: post
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]
      challenge:
        clue: Where the paths cross, look up at the roof beside the oldest tree.
        prompt: Which bird is on the vane?
        choices: [Owl, Crow, Swan]
        answers: [Crow]
        attempts: 2
        hint: It is black
    - id: pond
      tags: post
      shapes: [{kind: circle, center: {x: 100, y: 0}, radius: 20}]
      challenge: {prompt: How deep?, answers: ["17.25"], tolerance: 1, attempts: 1, hint: Read the post, qr: true}
    - {id: gate, tags: post, shapes: [{kind: circle, center: {x: 200, y: 0}, radius: 20}], challenge: {clue: Go east}}
interactions:
  - {verb: check_in, target: zone, zoneTag: post, targetFilters: &open {key: zone.teamState.done, op: ne, value: true}}
  - verb: hint
    target: zone
    zoneTag: post
    challenge: false
    targetFilters: [*open, {key: zone.hasHint, value: true}, {key: zone.teamState.hinted, op: ne, value: true}]
rules:
  - id: right
    when: {kind: interaction, verb: check_in}
    do:
      - {kind: set_state, target: zone.teamState, key: done, value: true}
      - {kind: increment_state, target: zone.playerState, key: visits}
      - {kind: increment_state, target: same, key: score, by: {add: [1, {ref: zone.attemptsLeft}]}}
  - id: hint
    when: {kind: interaction, verb: hint}
    do: {kind: set_state, target: zone.teamState, key: hinted, value: true}
  - id: wrong
    when: {kind: event, name: wrong_answer}
    do: {kind: set_state_delayed, target: {zone: gate, keptFor: team}, key: hinted, value: true, delayMs: 2000}
theme:
  zones:
    - {zoneTag: post, when: {key: zone.playerState.visits, value: 1}, color: gold}
    - {zoneTag: post, when: {key: zone.teamState.done, value: true}, color: green}
objectives:
  - {text: "Find {zone.name}", navigation: {target: {kind: zone, zoneTag: post, where: *open}}}
hud:
  - {label: Found, value: {countZones: {tag: post, where: {key: zone.teamState.done, value: true}}}}
  - {label: Gate, value: {ref: zones.gate.teamState.hinted}}
