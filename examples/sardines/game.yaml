name: Sardines
version: 1

catalog:
  abstract: Hide and seek, backwards. One hides, and whoever finds them squeezes in too.
  players: 4-20

briefing: |
  One of you is the first sardine, and has two minutes to hide. Everyone else waits, and then searches alone.
  When you find the sardines, touch one, press Squeeze in, and hide with them.
  The last one searching loses. If the time runs out first, all who are still searching lose.

minPlayers: 3
countdownSeconds: 15min

map:
  zones:
    - {id: park, name: Park, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 100}]}

teams:
  - {id: seekers, name: Seekers, color: "#c2410c"}
  - {id: sardines, name: Sardines, color: "#2563eb"}
teamAssignment: {humanTeamId: seekers}
winners: {byTeam: sardines}

phases:
  - {id: hiding, name: Hiding}
  - {id: seeking, name: Seeking, afterMs: 2min}

# Seekers see nobody, or they would go to where the others vanish.
visibility: [{viewer: same.teamId == 'seekers', visible: false}]

interactions:
  - verb: squeeze
    label: Squeeze in
    phases: seeking
    teamRelation: different
    initiatorFilters: same.teamId == 'seekers'
    closeCall: true

rules:
  # This picks the first sardine, and another if they go home.
  - id: pick
    if: count(other.teamId == 'sardines') == 0
    do:
      kind: assign_state_random
      do: other.teamId = 'sardines'
      notify: {type: toast, text: You are the first sardine. Hide!}

  - id: squeeze
    when: {kind: interaction, verb: squeeze}
    if: count(other.teamId == 'seekers') > 1
    do:
      - same.teamId = 'sardines'
      - {kind: tell, to: same, text: Squeeze in and keep quiet.}

  - id: last_seeker
    if: count(other.teamId == 'seekers') <= 1
    do: {kind: end_game, reason: Only one seeker is left}

objectives:
  - {when: same.teamId == 'sardines', text: Hide and keep quiet.}
  - {when: game.phase == 'hiding', text: Close your eyes and wait.}
  - {text: Find the sardines.}

hud:
  - {label: Still searching, value: {formula: count(other.teamId == 'seekers')}}
