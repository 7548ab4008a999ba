name: Kick the Can
version: 1

catalog:
  abstract: It spots a hider and races them to the can. One kick frees everyone.
  players: 4-12

briefing: |
  One of you is It, and counts at the can while the rest hide.
  It presses Spot on seeing a hider, and races back. If It reaches the can first, that hider goes to jail.
  A hider who reaches the can and presses Kick frees everyone.
  It may not guard the can, and so cannot spot anyone from inside its circle.
  It wins by jailing you all. The hiders win if the time runs out.

minPlayers: 3
countdownSeconds: 10min

map:
  zones:
    - {id: park, name: Park, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}
    - {id: can, name: The can, color: orange, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 15}]}
    - {id: jail, name: Jail, color: gray, shapes: [{kind: circle, center: {x: 45, y: 0}, radius: 15}]}

teams:
  - {id: hiders, name: Hiders, color: "#2563eb"}
  - {id: it, name: It, color: "#c2410c"}
teamAssignment: {humanTeamId: hiders}
playerJoinStates: [{status: free}]
winners: {byTeam: hiders}

phases:
  - {id: counting, name: Counting}
  - {id: seeking, name: Seeking, afterMs: 45s}

visibility: [{teamRelation: different, visible: false}]

interactions:
  - verb: spot
    phases: seeking
    rangeMeters: 25
    initiatorFilters:
      - same.teamId == 'it'
      - {formula: "not inZone(same, 'can')", refusal: No guarding the can}
    targetFilters: other.teamId == 'hiders' and other.state.status == 'free'
  - verb: kick
    phases: seeking
    target: zone
    zoneId: can
    initiatorFilters: same.teamId == 'hiders' and same.state.status != 'jailed'
    cooldownMs: 30s

rules:
  # This picks It, and another if they go home.
  - id: pick
    if: count(other.teamId == 'it') == 0
    do:
      kind: assign_state_random
      do: other.teamId = 'it'
      notify: {type: toast, text: You are It. Count at the can.}

  - id: spot
    when: {kind: interaction, verb: spot}
    do:
      - other.state.status = 'spotted'
      - {kind: tell, to: other, text: "{player} has seen you. Race to the can!"}

  - id: kick
    when: {kind: interaction, verb: kick}
    do:
      - any.state.status = 'free'
      - {kind: tell, to: any, text: "{player} kicked the can. Everyone is free!"}

  - id: jail
    if: same.state.status == 'spotted' and count(other.teamId == 'it' and inZone(other, 'can')) > 0
    do:
      - same.state.status = 'jailed'
      - {kind: tell, to: any, text: "{player} goes to jail."}

  - id: all_jailed
    if: count(other.teamId == 'hiders' and other.state.status != 'jailed') == 0
    do: {kind: end_game, winner: {byTeam: it}, reason: Everyone is in jail}

objectives:
  - when: same.teamId == 'it' and (game.phase == 'counting' or count(other.state.status == 'spotted') > 0)
    text: Go to the can.
    navigation: {target: {kind: zone, zoneId: can}}
  - {when: same.teamId == 'it', text: Find the hiders.}
  - when: same.state.status == 'jailed'
    text: Wait in jail.
    navigation: {target: {kind: zone, zoneId: jail}, mode: required}
  - when: count(other.teamId == 'hiders' and other.state.status != 'free') > 0
    text: Kick the can!
    navigation: {target: {kind: zone, zoneId: can}}
  - {text: Hide.}

hud:
  - {label: In jail, value: {formula: count(other.teamId == 'hiders' and other.state.status == 'jailed')}}
