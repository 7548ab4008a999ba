name: King of the Hill
version: 1

catalog:
  abstract: Two teams fight for one hill, and the hill keeps moving. Outnumber them, or shove them off.
  players: 4-40

briefing: |
  Run to your team's camp, and then to the hill. The team with more players on it takes it, and scores a point a second.
  If the other team holds the hill, get on it, touch one of them lightly and then press Shove to send them back to their camp.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  Shoved? You do not count until you have been to your camp. A phone that has gone dark does not count either.
  The hill moves every {options.hillMs:time}, and the map shows where to.
  The first team to {options.pointsToWin} points wins, or the one ahead when time runs out.

options:
  - {id: roundSeconds, label: Time limit, type: number, unit: minutes, default: 600, min: 60, max: 3600, step: 60}
  - {id: pointsToWin, label: Points to win, type: number, whole: true, default: 150, min: 10, max: 2000, step: 10}
  - {id: hillMs, label: Time before the hill moves, type: number, unit: seconds, default: 90000, min: 30000, max: 600000, step: 10000}
  - {id: headStartMs, label: Time to reach camp, type: number, unit: seconds, default: 30000, min: 10000, max: 120000, step: 5000}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

# Each team names its own camp, so that one rule serves both.
teams:
  - {id: red, name: Red, color: "#dc2626", state: {camp: red_camp, points: 0}}
  - {id: blue, name: Blue, color: "#2563eb", state: {camp: blue_camp, points: 0}}

# Every hill is as far from one camp as from the other. Each names the hill that follows it.
map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -80, y: -70}, to: {x: 80, y: 70}}]
    - {id: red_camp, name: Red camp, teamId: red, placeable: true, shapes: [{kind: circle, center: {x: -65, y: 0}, radius: 15}]}
    - {id: blue_camp, name: Blue camp, teamId: blue, placeable: true, shapes: [{kind: circle, center: {x: 65, y: 0}, radius: 15}]}
    - {id: middle, name: Middle hill, tags: hill, state: {next: north}, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 18}]}
    - {id: north, name: North hill, tags: hill, state: {next: south}, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 50}, radius: 18}]}
    - {id: south, name: South hill, tags: hill, state: {next: middle}, placeable: true, shapes: [{kind: circle, center: {x: 0, y: -50}, radius: 18}]}

# `king` is the team that holds the hill.
gameState: {hill: null, nextHill: middle, king: null, movesAtMs: {option: headStartMs}}

# Everyone starts out of play, latecomers too, so standing on the hill at the start gains nothing.
playerJoinStates: [{out: true}]
publicState: [out]

scoring: {key: points, by: team, teamTotal: teamState, label: Points}
winners: leaders
# What a referee may set.
stateLimits:
  points: {type: number, whole: true, min: 0}
  king: {choices: [red, blue, null]}
  camp: {choices: [red_camp, blue_camp]}
  hill: {choices: [middle, north, south]}
  nextHill: {choices: [middle, north, south]}
  next: {choices: [middle, north, south]}

interactions:
  # Only the challengers can shove, so it is never a race to press a button, and the smaller team has a chance.
  - verb: shove
    label: Shove
    rangeMeters: 15
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 30000
    teamRelation: different
    initiatorFilters: [{key: out, value: false}, {key: player.inZone, value: {ref: game.state.hill}}]
    targetFilters:
      - {key: out, value: false, refusal: They are out already.}
      - {key: teamId, value: {ref: game.state.king}, refusal: Only the team that holds the hill can be shoved.}
      - {key: player.inZone, value: {ref: game.state.hill}, refusal: They are not on the hill.}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: {kind: compare, left: {count: {}}, right: 1}, do: {kind: spawn_bot, classId: climber, count: 5}}
  - {kind: send_event, to: any, event: {type: toast, text: Run to your camp!}}

rules:
  - id: move_hill
    when:
      kind: and
      children:
        - {kind: compare, left: {ref: game.elapsedMs}, op: gte, right: {ref: game.state.movesAtMs}}
        - {kind: each_zone, zoneTag: hill}
        - {kind: compare, left: {ref: zone.id}, right: {ref: game.state.nextHill}}
    do:
      - {kind: set_state, target: game, key: hill, value: {ref: zone.id}}
      - {kind: set_state, target: game, key: nextHill, value: {ref: zone.state.next}}
      - {kind: set_state, target: game, key: king, value: null}
      - {kind: increment_state, target: game, key: movesAtMs, by: {option: hillMs}}
      - {kind: send_event, to: any, event: {type: toast, text: "{zone.name} is open!"}}

  - id: camp
    when: {kind: in_zone, who: {where: {key: out, value: true}}, zoneId: {ref: same.team.state.camp}}
    do:
      - {kind: set_state, target: same, key: out, value: false}
      - {kind: send_event, to: same, event: {type: toast, text: You are in. Go for the hill!}}

  - id: shove
    when: {kind: interaction, verb: shove}
    do:
      - {kind: set_state, target: other, key: out, value: true}
      - {kind: send_event, to: same, event: {type: toast, text: "You shoved {other} off."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} shoved you off. Back to camp!"}}

  # It takes more players than the other side has. With equal numbers, whoever holds the hill keeps it.
  - id: take
    when:
      kind: and
      children:
        - {kind: in_zone, zoneId: {ref: game.state.hill}}
        - {kind: compare, left: {ref: same.teamId}, op: ne, right: {ref: game.state.king}}
        - kind: compare
          left: {count: {inZone: zone, where: [{key: out, value: false}, {key: teamId, value: {ref: same.teamId}}]}}
          op: gt
          right: {count: {inZone: zone, where: [{key: out, value: false}, {key: teamId, op: ne, value: {ref: same.teamId}}]}}
    do:
      - {kind: set_state, target: game, key: king, value: {ref: same.teamId}}
      - {kind: set_state, target: zone, key: heldBy, value: {ref: same.team.name}}
      - {kind: set_state, target: zone, key: color, value: {ref: same.team.color}}
      - {kind: send_event, to: any, event: {type: toast, text: "{same.team.name} took the hill!"}}

  # One point a second, however many stand there, as long as someone does.
  - id: score
    when:
      kind: compare
      left: {count: {who: {byTeam: {ref: game.state.king}}, where: {key: out, value: false}, inZone: {ref: game.state.hill}}}
      op: gt
      right: 0
    do: {kind: increment_state, target: {team: {ref: game.state.king}}, key: points}

  - id: win
    when: {kind: compare, who: any, left: {ref: same.team.state.points}, op: gte, right: {option: pointsToWin}}
    do: {kind: end_game, reason: "{same.team.name} reached {options.pointsToWin} points"}

  # Or one move by the host would hand over the hill.
  - id: changed_team
    when: {kind: event, name: player_changed_team}
    do: {kind: set_state, target: same, key: out, value: true}

  - id: walkover
    when:
      kind: and
      children:
        - {kind: event, name: player_left}
        - {kind: compare, left: {count: {who: {byTeam: {ref: same.teamId}}}}, right: 0}
    do: {kind: end_game, winner: any, reason: "Nobody is left on {same.team.name}"}

bots:
  - id: climber
    name: Climber
    description: Joins the smaller team and goes for the hill, by way of its camp.
    speedMps: 2.5
    maxCount: 40
    initialState: {out: true}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: state_equals, key: out, value: true}, {kind: go_to, zoneId: {ref: same.team.state.camp}}]
        - {kind: go_to, zoneId: {ref: game.state.hill}}
        - {kind: go_to, zoneId: {ref: game.state.nextHill}}

theme:
  zones:
    - zoneId: {ref: game.state.hill}
      when: {key: game.state.king, op: ne, value: null}
      color: {ref: zone.state.color}
      label: "{zone.state.heldBy} holds the hill"
    - {zoneId: {ref: game.state.hill}, color: "#d97706", label: The hill}
    - {zoneId: {ref: game.state.nextHill}, color: "#78716c", label: Next hill}
    - {zoneTag: hill, when: {key: game.elapsedMs, op: gt, value: 0}, visible: false}

objectives:
  - when: {key: out, value: true}
    text: "Run to the {same.team.name} camp. You do not count until you get there."
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.camp}}, mode: required}
  - when: {key: game.state.hill, value: null}
    text: Get to the first hill. It opens soon.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.nextHill}}}
  - when: {key: teamId, value: {ref: game.state.king}}
    text: The hill is yours. Be on it to score.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}
  - when: {key: game.state.king, value: null}
    text: Take the hill. You need more players on it than they have.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}
  - text: They hold the hill. Get on it and shove them off.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}

hud:
  - {label: Red, value: {ref: teams.red.state.points}, max: {option: pointsToWin}}
  - {label: Blue, value: {ref: teams.blue.state.points}, max: {option: pointsToWin}}
  - {label: Next hill in, value: {sub: [{ref: game.state.movesAtMs}, {ref: game.elapsedMs}]}, format: time}
