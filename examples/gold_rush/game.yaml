name: Gold Rush
version: 1

catalog:
  abstract: Take turns to dig for buried gold. Each hole tells how much lies around it.
  players: 2-6

briefing: |
  Nuggets are buried in the field, {options.nuggets} in all. On your turn, stand in a plot and dig.
  The number on a hole is how many nuggets still lie in the eight plots around it.
  When the last is found, whoever has the most wins.

options:
  - {id: nuggets, label: Nuggets, type: number, whole: true, default: 5, min: 1, max: 12}

extensions:
  gold_rush: {size: 4, plotMeters: 25}

minPlayers: 1
playerJoinStates: [{gold: 0}]
scoring: {key: gold, label: Nuggets}
stateLimits: {gold: {type: number, whole: true, min: 0}}

map:
  zones:
    - {id: field, name: Field, placeable: true, shapes: [{kind: rectangle, from: {x: -50, y: -50}, to: {x: 50, y: 50}}]}

interactions:
  - {verb: dig, target: self}

rounds:
  - id: day
    kind: day
    steps:
      - {id: dig, kind: dig, verbs: [dig], prompt: Stand in a fresh plot and dig., timeoutMs: 60000}

onStart:
  - {kind: bury_gold, nuggets: {option: nuggets}}

rules:
  - id: strike
    when: {kind: event, name: struck_gold}
    do:
      - same.state.gold += 1
      - {kind: tell, to: any, text: "{player} struck gold in {params.plot}!"}

  - id: finish
    when: {kind: gold_is_gone}
    do: {kind: end_game, reason: All the gold is found}

bots:
  - {id: digger, name: Digger, initialState: {gold: 0}, behavior: {kind: prospect}}

objectives:
  - text: Read the holes, and get to a likely plot before your turn.
