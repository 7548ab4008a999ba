name: Domination
version: 1

catalog:
  abstract: For airsoft, laser tag or foam darts. Capture three points and keep them, with medics, respawn waves and a commander who marks the map.
  players: 6-60
  category: teams
  icon: {type: mdi, value: target-variant, color: "#4b5d2a"}

briefing: |
  Stand on a point, press Capture and stay for {options.captureMs:time}. Each point earns its team 1 every five seconds. The first team to {options.target} wins.
  When you are hit, call it and press "I'm hit". A medic has {options.bleedMs:time} to reach you. Or walk to your base, where a wave brings everyone back every {options.waveMs:time}.
  At your base you can become a medic, or the commander, whose markers only your team sees. The map never shows the enemy.
  Keep your screen on: a locked phone cannot capture or respawn. Follow your site's safety rules, and keep your eye protection on while you look at your phone.

options:
  - {id: target, label: Points to win, type: number, whole: true, default: 300, min: 10, max: 5000, step: 10}
  - {id: gameSeconds, label: Time limit, type: number, unit: minutes, default: 1200, min: 60, max: 14400, step: 60}
  - {id: captureMs, label: Time to capture, type: number, unit: seconds, default: 15000, min: 3000, max: 120000, step: 1000}
  - {id: waveMs, label: Time between respawn waves, type: number, unit: seconds, default: 60000, min: 10000, max: 600000, step: 10000}
  - {id: medics, label: Medics in each team, type: number, whole: true, default: 2, min: 0, max: 20}
  - {id: reviveMs, label: Time to revive, type: number, unit: seconds, default: 10000, min: 2000, max: 60000, step: 1000}
  - {id: bleedMs, label: Time that a medic has, type: number, unit: seconds, default: 90000, min: 20000, max: 600000, step: 10000}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
# `staleMs` is shorter than a capture, so that nobody can press, lock the phone and run.
gps: {staleMs: 12000, holdOnOutage: true}

teams:
  - {id: red, name: Red, color: "#dc2626", state: {points: 0, base: red_base}}
  - {id: blue, name: Blue, color: "#2563eb", state: {points: 0, base: blue_base}}
playerJoinStates: [{role: soldier, down: false}]
publicState: down
scoring: {key: points, by: team, teamTotal: teamState, label: Points}
winners: leaders
stateLimits:
  points: {type: number, whole: true, min: 0}
  role: {choices: [soldier, medic, commander]}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      required: true
      shapes: [{kind: rectangle, from: {x: -90, y: -130}, to: {x: 90, y: 130}}]
      zones:
        - {id: red_base, name: Red base, teamId: red, shapes: [{kind: circle, center: {x: 0, y: -105}, radius: 20}]}
        - {id: blue_base, name: Blue base, teamId: blue, shapes: [{kind: circle, center: {x: 0, y: 105}, radius: 20}]}
        - {id: alpha, name: Alpha, tags: point, shapes: [{kind: circle, center: {x: -60, y: -25}, radius: 15}]}
        - {id: bravo, name: Bravo, tags: point, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 15}]}
        - {id: charlie, name: Charlie, tags: point, shapes: [{kind: circle, center: {x: 60, y: 25}, radius: 15}]}

visibility: [{teamRelation: enemy, visible: false}]

interactions:
  - verb: capture
    target: zone
    zoneTag: point
    holdMs: {option: captureMs}
    initiatorFilters: &standing {formula: not same.state.down, refusal: You are hit., hidesButton: true}
    targetFilters:
      - {formula: zone.state.owner != same.teamId, refusal: "{zone.name} is yours."}
      # So the first to finish stops a rival who is also capturing.
      - {formula: not zone.state.safeUntilMs or game.elapsedMs >= zone.state.safeUntilMs, refusal: "{zone.name} has just been taken."}
  - {verb: hit, label: I'm hit, target: self, initiatorFilters: *standing}
  - verb: revive
    teamRelation: ally
    rangeMeters: 20
    holdMs: {option: reviveMs}
    initiatorFilters: [same.state.role == 'medic', *standing]
    targetFilters:
      - {formula: other.state.down, refusal: "{other} is not hit."}
      - {formula: game.elapsedMs <= other.state.bleedsOutMs, refusal: "It is too late for {other}."}
  - verb: role
    label: Change role
    target: self
    initiatorFilters: inZone(same, same.team.state.base)
    params:
      - id: role
        label: Your role
        type: choice
        choices: [{value: soldier, label: Soldier}, {value: medic, label: Medic}, {value: commander, label: Commander}]
        # Only the roles that the team has room for.
        where: >-
          params.role == 'soldier' or
          count(other.teamId == same.teamId and other.state.role == params.role) < if(params.role == 'medic', options.medics, 1)
  - verb: mark
    label: Mark the map
    target: self
    initiatorFilters: [same.state.role == 'commander', *standing]
    params:
      - {id: what, label: What, type: choice, choices: [Attack, Defend, Enemy]}
      - {id: where, label: Where, type: spot}

rules:
  # This comes first, so that a hit beats a capture or a revival in the same second.
  - id: hit
    when: {kind: interaction, verb: hit}
    do:
      - same.state.down = true
      - same.state.bleedsOutMs = game.elapsedMs + options.bleedMs
      - {kind: tell, to: {where: other.state.role == 'medic' and other.teamId == same.teamId and other.id != same.id}, text: "{player} needs a medic."}

  - id: revived
    when: {kind: interaction, verb: revive}
    do:
      - other.state.down = false
      - {kind: tell, to: other, text: "{player} revived you. You are back in."}
      - {kind: tell, to: same, text: "{other} is back in."}

  - id: wave
    when: {kind: tick, everyMs: {option: waveMs}}
    do:
      - kind: for_each
        who: {where: "other.state.down and not other.stale and inZone(other, other.team.state.base)"}
        do: [same.state.down = false, {kind: tell, to: same, text: You are back in. Go!}]

  - id: alarm
    when: {kind: event, name: hold_started}
    if: params.verb == 'capture'
    cooldownMs: 30000
    do: {kind: tell, to: {byTeam: {ref: zone.state.owner}}, text: "{zone.name} is being captured!"}

  - id: captured
    when: {kind: interaction, verb: capture}
    do:
      - zone.state.owner = same.teamId
      - zone.state.ownerName = same.team.name
      - zone.state.color = same.team.color
      - zone.state.safeUntilMs = game.elapsedMs + 5s
      - {kind: tell, to: any, text: "{same.team.name} took {zone.name}."}

  - id: earn
    when: {kind: and, children: [{kind: tick, everyMs: 5000}, {kind: each_zone, zoneTag: point}]}
    do: {kind: increment_state, target: {team: {ref: zone.state.owner}}, key: points}

  - id: win
    if: same.team.state.points >= options.target
    do: {kind: end_game, reason: The winning score is reached}

  - id: change_role
    when: {kind: interaction, verb: role}
    do:
      - same.state.role = params.role
      - {kind: tell, to: {byTeam: {ref: same.teamId}}, text: "{player} has a new role: {params.role.name}."}

  - id: enemy_seen
    when: {kind: interaction, verb: mark}
    if: params.what == 'Enemy'
    do: {kind: place_marker, at: {ref: params.where}, label: Enemy, icon: {type: mdi, value: alert, color: "#b45309"}, forMs: 45000, visibleTo: same.team}

  - id: order
    when: {kind: interaction, verb: mark}
    if: params.what != 'Enemy'
    do:
      - same.team.state.order = params.what
      - same.team.state.orderUntilMs = game.elapsedMs + 2min
      - {kind: place_marker, id: "order {same.teamId}", at: {ref: params.where}, label: "{= if(params.what == 'Attack', 'Attack', 'Defend')}", icon: {type: mdi, value: flag}, color: {ref: same.team.color}, forMs: 120000, visibleTo: same.team}

bots:
  - id: trooper
    name: Trooper
    description: Walks to the nearest point that its team does not own, and captures it. Nobody can hit it.
    initialState: {role: soldier, down: false}
    spawnZoneId: {ref: same.team.state.base}
    maxCount: 20
    behavior: {kind: go_to, zoneTag: point, where: &open zone.state.owner != same.teamId}

theme:
  playerMarkers: [{when: other.state.down, color: "#78716c"}]
  zones:
    - {zoneTag: point, when: zone.state.owner, color: {ref: zone.state.color}, label: "{zone.name}: {zone.state.ownerName}"}
    - {zoneTag: point, color: "#78716c"}

objectives:
  - when: same.state.down and inZone(same, same.team.state.base)
    text: Wait here for the next wave.
  - when: &savable same.state.down and game.elapsedMs < same.state.bleedsOutMs and count(other.state.role == 'medic' and other.teamId == same.teamId and not other.state.down) > 0
    text: You are hit. Wait for a medic, or walk to your base.
    navigation: &home {target: {kind: zone, zoneId: {ref: same.team.state.base}}}
  - when: same.state.down
    text: You are out. Walk to your base.
    navigation: *home
  - when: same.state.role == 'medic' and count(other.state.down and other.teamId == same.teamId and game.elapsedMs < other.state.bleedsOutMs) > 0
    text: Reach your wounded teammate, and press Revive.
    navigation: {target: {kind: player, where: other.state.down and game.elapsedMs < other.state.bleedsOutMs}}
  - when: game.elapsedMs < same.team.state.orderUntilMs and same.team.state.order == 'Attack'
    text: "Your commander says: Attack here."
    navigation: &ordered {target: {kind: marker, id: "order {same.teamId}"}}
  - when: game.elapsedMs < same.team.state.orderUntilMs
    text: "Your commander says: Defend here."
    navigation: *ordered
  - when: countZones('point', zone.state.owner != same.teamId) == 0
    text: Your team holds every point. Defend them.
  - text: Capture {zone.name}.
    navigation: {target: {kind: zone, zoneTag: point, where: *open}}

hud:
  - {label: "{same.team.name}", value: {ref: same.team.state.points}, max: {option: target}}
  - {when: not same.state.down, label: Role, value: {formula: "if(same.state.role == 'medic', 'Medic', if(same.state.role == 'commander', 'Commander', 'Soldier'))"}}
  - {when: *savable, label: Medic has, value: {formula: same.state.bleedsOutMs - game.elapsedMs}, format: time}
  - {when: same.state.down, label: Next wave, value: {formula: options.waveMs - game.elapsedMs % options.waveMs}, format: time}
