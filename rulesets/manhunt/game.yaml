name: Manhunt
version: 1

catalog:
  abstract: Runners get a head start and hide. Hunters see where they were once a minute, and the area closes in.
  players: 5-30
  category: hiding
  goodFirstGame: true
  icon: {type: mdi, value: radar, color: "#0f6b62"}

briefing: |
  A few of you are picked as hunters, and wait at the camp while the runners get a head start.
  Hunters see where the runners were every {options.revealMs:time}, and see any runner within 20 m.
  To catch a runner, touch them and then press Catch, even if your map does not show them.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  A runner who is caught becomes a hunter. So does one who stays outside the area, or whose phone goes dark.
  Later on, the area shrinks.
  Runners who last until time runs out win. If all are caught, the first hunters win.

options:
  - {id: gameSeconds, label: Length of the game, type: number, unit: minutes, default: 720, min: 120, max: 5400, step: 60}
  - {id: headStartMs, label: Head start, type: number, unit: seconds, default: 60000, min: 10000, max: 300000, step: 10000}
  - {id: revealMs, label: Time between reveals, type: number, unit: seconds, default: 60000, min: 20000, max: 600000, step: 10000}
  - {id: huntMs, label: Hunting before the area shrinks, type: number, unit: minutes, default: 300000, min: 0, max: 3600000, step: 60000}
  - {id: perHunter, label: Players for each first hunter, type: number, whole: true, default: 5, min: 2, max: 30, step: 1}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
gps: {holdOnOutage: true}

teams:
  - {id: runners, name: Runners, color: "#16a34a"}
  - {id: hunters, name: Hunters, color: "#dc2626"}
teamAssignment: {humanTeamId: runners}

map:
  zones:
    - id: area
      name: Area
      placeable: true
      required: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]
      zones:
        - {id: camp, name: Camp, teamId: hunters, required: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}

# `&runner` gives a name to what follows it, and `*runner` further down stands for the same thing again.
playerJoinStates: [&runner {hunter: false, missingMs: 0}]
publicState: [hunter]

# The runners who are left; or else the first hunters; or, if those have gone home, the rest.
winners: [{byTeam: runners}, {where: other.state.first}, any]
# What a referee may set.
stateLimits:
  missingMs: {type: number, min: 0}

phases:
  - {id: head_start, name: Head start}
  - {id: hunt, name: The hunt, afterMs: {option: headStartMs}, events: [release]}
  - {id: closing, name: Closing in, afterMs: {option: huntMs}, events: [close_in], status: [The area is shrinking.]}

visibility:
  - {teamRelation: same, visible: true}
  - {viewer: same.teamId == 'hunters', target: game.phase == 'head_start', visible: false}
  - {viewer: same.teamId == 'hunters', withinMeters: 20, visible: true}
  - {viewer: same.teamId == 'hunters', visible: true, everyMs: {option: revealMs}}
  # What is left is how runners see hunters.
  - {withinMeters: 60, visible: true}
  - {visible: false}

interactions:
  - verb: catch
    label: Catch
    closeCall: {enabled: {option: closeCalls}}
    phases: [hunt, closing]
    teamRelation: different
    cooldownMs: 5000
    initiatorFilters: same.teamId == 'hunters'

rules:
  # These two follow the host's changes of team, in the lobby too.
  - id: made_hunter
    if: same.teamId == 'hunters' and same.state.hunter == false
    do:
      - same.state.hunter = true
      - kind: if
        when: game.phase == 'head_start'
        do: [same.state.first = true]

  - id: made_runner
    if: same.teamId == 'runners' and same.state.hunter
    do:
      - same.state.hunter = false
      - same.state.first = false
      - same.state.missingMs = 0

  # This also finds a new hunter if the last one leaves. With a hound in the game, nobody is picked.
  - id: pick_hunters
    when: {kind: count_state, who: any, key: teamId, value: hunters, n: 0}
    if: count() >= 2
    do:
      - kind: assign_state_random
        count: {formula: "max(1, round(count() / options.perHunter))"}
        assigns: [{key: first, value: true}, {key: hunter, value: true}]
        notify: {type: toast, text: You are a hunter!}
        do: [other.teamId = 'hunters']

  - id: catch
    when: {kind: interaction, verb: catch}
    do:
      - {kind: tell, to: any, text: "{player} caught {other}!"}
      - other.teamId = 'hunters'
      - other.state.hunter = true

  # A runner who is outside the area, has locked their phone or has turned off GPS is in no zone.
  - id: missing
    phases: [hunt, closing]
    if: same.teamId == 'runners' and not inZone(same, 'area')
    do:
      - same.state.missingMs += 1s
      - {kind: reveal, who: same, to: any, forMs: 1000}

  - id: back
    when: {kind: in_zone, who: {where: other.state.missingMs > 0}, zoneId: area}
    do: [same.state.missingMs = 0]

  - id: forfeit
    when: {kind: compare, who: {byTeam: runners}, left: {ref: same.state.missingMs}, op: gte, right: 30000}
    do:
      - {kind: tell, to: any, text: "{player} was missing too long, and now hunts."}
      - same.teamId = 'hunters'
      - same.state.hunter = true

  # Or arriving a minute from the end would win.
  - id: latecomer
    phases: [hunt, closing]
    when: {kind: event, name: player_joined}
    do: [same.teamId = 'hunters', same.state.hunter = true]

  - id: all_caught
    when: {kind: count_state, who: any, key: teamId, value: runners, n: 0}
    do: [{kind: end_game, reason: all_caught}]

  - id: release
    when: {kind: event, name: release}
    do: [{kind: tell, to: any, text: The hunters are loose!}]

  - id: reveal
    phases: [hunt, closing]
    when: {kind: tick, everyMs: {option: revealMs}}
    do:
      - {kind: tell, to: {byTeam: runners}, text: The hunters have seen you. Move!}
      - {kind: tell, to: {byTeam: hunters}, text: New sightings are on your map.}

  - id: close_in
    when: {kind: event, name: close_in}
    do:
      - {kind: resize_zone, zoneId: area, scale: 0.5, overMs: {ref: game.remainingMs}}
      - {kind: tell, to: any, text: The area has started to shrink!}

bots:
  - id: hound
    name: Hound
    description: A hunter, so that everyone else can run.
    teamId: hunters
    speedMps: 2.5
    maxCount: 10
    spawnZoneId: camp
    initialState: {hunter: true, first: true}
    tunable: &speed [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior: &instinct
      kind: selector
      children:
        - kind: sequence
          children: [{kind: check, when: same.teamId == 'hunters' and game.phase == 'head_start'}, {kind: go_to, zoneId: camp}]
        - kind: sequence
          children: [{kind: check, when: same.teamId == 'hunters'}, {kind: chase_nearest, where: other.teamId == 'runners'}]
        - kind: sequence
          children: [{kind: check, when: same.teamId == 'runners'}, {kind: flee_nearest, where: other.teamId == 'hunters'}]
        - {kind: wander}
  - id: fox
    name: Fox
    description: A runner, which hunts once it is caught.
    teamId: runners
    speedMps: 2
    maxCount: 30
    initialState: *runner
    tunable: *speed
    behavior: *instinct

objectives:
  - when: same.teamId == 'hunters' and game.phase == 'head_start'
    text: You are a hunter. Wait at the camp until the head start is over.
    navigation: {target: {kind: zone, zoneId: camp}, mode: required}
  - when: same.teamId == 'hunters'
    text: Catch the runners. Once they are sighted, an arrow shows the way.
    navigation: {target: {kind: player, where: other.teamId == 'runners'}}
  - when: {key: player.inZone, op: ne, value: area}
    text: Get inside the area, or you will be caught!
    navigation: {target: {kind: zone, zoneId: area}, mode: required}
  - when: game.phase == 'head_start'
    text: Run and hide! The hunters are waiting at the camp.
  - text: Keep away from the hunters until time runs out.

hud:
  - {when: game.phase == 'head_start', label: Head start, value: {formula: options.headStartMs - game.elapsedMs}, format: time}
  - {label: Runners left, value: {formula: count(other.teamId == 'runners')}}
  - when: game.phase != 'head_start'
    label: Next reveal
    value: {formula: options.revealMs - game.elapsedMs % options.revealMs}
    format: time
  - {when: same.teamId == 'runners' and same.state.missingMs > 0, label: Caught in, value: {formula: 30s - same.state.missingMs}, format: time}
