name: King of the Hill
version: 1

catalog:
  abstract: Two teams fight for one hill, and the hill keeps moving. Outnumber them, or shove them off.
  players: 4-40
  category: teams
  icon: {type: mdi, value: crown, color: "#a96a06"}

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
    initiatorFilters: [same.state.out == false, {key: player.inZone, value: {ref: game.state.hill}}]
    targetFilters:
      - {formula: other.state.out == false, refusal: They are out already.}
      - {formula: other.teamId == game.state.king, refusal: Only the team that holds the hill can be shoved.}
      - {key: player.inZone, value: {ref: game.state.hill}, refusal: They are not on the hill.}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: climber, count: 5}}
  - {kind: tell, to: any, text: Run to your camp!}

rules:
  - id: move_hill
    when: {kind: each_zone, zoneTag: hill}
    if: game.elapsedMs >= game.state.movesAtMs and zone.id == game.state.nextHill
    do:
      - game.state.hill = zone.id
      - game.state.nextHill = zone.state.next
      - game.state.king = null
      - game.state.movesAtMs += options.hillMs
      - {kind: tell, to: any, text: "{zone.name} is open!"}

  - id: camp
    when: {kind: in_zone, who: {where: other.state.out}, zoneId: {ref: same.team.state.camp}}
    do:
      - same.state.out = false
      - {kind: tell, to: same, text: You are in. Go for the hill!}

  - id: shove
    when: {kind: interaction, verb: shove}
    do:
      - other.state.out = true
      - {kind: tell, to: same, text: "You shoved {other} off."}
      - {kind: tell, to: other, text: "{player} shoved you off. Back to camp!"}

  # It takes more players than the other side has. With equal numbers, whoever holds the hill keeps it.
  - id: take
    when: {kind: in_zone, zoneId: {ref: game.state.hill}}
    if: >
      same.teamId != game.state.king
      and count(other.teamId == same.teamId and other.state.out == false and inZone(other, zone))
        > count(other.teamId != same.teamId and other.state.out == false and inZone(other, zone))
    do:
      - game.state.king = same.teamId
      - zone.state.heldBy = same.team.name
      - zone.state.color = same.team.color
      - {kind: tell, to: any, text: "{same.team.name} took the hill!"}

  # One point a second, however many stand there, as long as someone does.
  - id: score
    when:
      kind: compare
      left: {formula: "count(other.teamId == game.state.king and other.state.out == false and inZone(other, game.state.hill))"}
      op: gt
      right: 0
    do: teams[game.state.king].state.points += 1

  - id: win
    when: {kind: compare, who: any, left: {ref: same.team.state.points}, op: gte, right: {option: pointsToWin}}
    do: {kind: end_game, reason: "{same.team.name} reached {options.pointsToWin} points"}

  # Or one move by the host would hand over the hill.
  - id: changed_team
    when: {kind: event, name: player_changed_team}
    do: same.state.out = true

  - id: walkover
    when: {kind: event, name: player_left}
    if: count(other.teamId == same.teamId) == 0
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
          children: [{kind: check, when: same.state.out}, {kind: go_to, zoneId: {ref: same.team.state.camp}}]
        - {kind: go_to, zoneId: {ref: game.state.hill}}
        - {kind: go_to, zoneId: {ref: game.state.nextHill}}

theme:
  zones:
    - zoneId: {ref: game.state.hill}
      when: game.state.king != null
      color: {ref: zone.state.color}
      label: "{zone.state.heldBy} holds the hill"
    - {zoneId: {ref: game.state.hill}, color: "#d97706", label: The hill}
    - {zoneId: {ref: game.state.nextHill}, color: "#78716c", label: Next hill}
    - {zoneTag: hill, when: game.elapsedMs > 0, visible: false}

objectives:
  - when: same.state.out
    text: "Run to the {same.team.name} camp. You do not count until you get there."
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.camp}}, mode: required}
  - when: game.state.hill == null
    text: Get to the first hill. It opens soon.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.nextHill}}}
  - when: same.teamId == game.state.king
    text: The hill is yours. Be on it to score.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}
  - when: game.state.king == null
    text: Take the hill. You need more players on it than they have.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}
  - text: They hold the hill. Get on it and shove them off.
    navigation: {target: {kind: zone, zoneId: {ref: game.state.hill}}, mode: required}

hud:
  - {label: Red, value: {ref: teams.red.state.points}, max: {option: pointsToWin}}
  - {label: Blue, value: {ref: teams.blue.state.points}, max: {option: pointsToWin}}
  - {label: Next hill in, value: {formula: game.state.movesAtMs - game.elapsedMs}, format: time}
