name: Turf
version: 1

catalog:
  abstract: Stand on a post to take it for your team. Posts earn points while you own them, unless a rival is standing there too.
  players: 4-30
  category: teams
  icon: {type: mdi, value: hexagon-multiple, color: "#7133c4"}

briefing: |
  Stand on a post to take it. The more of you there are, the faster it goes.
  Every post in your colour earns your team a point every five seconds, even when nobody is there.
  While both teams stand on a post it is contested: nobody takes it, and it earns nothing.
  The first team to {options.target} wins, or the leader when time runs out.

options:
  - {id: target, label: Points to win, type: number, whole: true, default: 300, min: 10, max: 2000, step: 10}
  - {id: gameSeconds, label: Time limit, type: number, unit: minutes, default: 900, min: 60, max: 3600, step: 60}
  - {id: holdMs, label: Time for one player to take a post, type: number, unit: seconds, default: 20000, min: 5000, max: 120000, step: 5000}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
gps: {holdOnOutage: true}

# No rule names a team or a post, so you can add more of either.
teams:
  - {id: orange, name: Orange, color: "#ea580c", state: {points: 0}}
  - {id: purple, name: Purple, color: "#7c3aed", state: {points: 0}}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      required: true
      shapes: [{kind: rectangle, from: {x: -110, y: -80}, to: {x: 110, y: 80}}]
      zones:
        - {id: alpha, name: Alpha, color: "#78716c", tags: [post], shapes: [{kind: circle, center: {x: -80, y: 50}, radius: 18}]}
        - {id: bravo, name: Bravo, color: "#78716c", tags: [post], shapes: [{kind: circle, center: {x: 80, y: 50}, radius: 18}]}
        - {id: charlie, name: Charlie, color: "#78716c", tags: [post], shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 18}]}
        - {id: delta, name: Delta, color: "#78716c", tags: [post], shapes: [{kind: circle, center: {x: -80, y: -50}, radius: 18}]}
        - {id: echo, name: Echo, color: "#78716c", tags: [post], shapes: [{kind: circle, center: {x: 80, y: -50}, radius: 18}]}

scoring: {key: points, tiebreak: taken, by: team, teamTotal: teamState, label: Points}
winners: leaders
# What a referee may set.
stateLimits:
  points: {type: number, whole: true, min: 0}
  taken: {type: number, whole: true, min: 0}

# The first three rules start afresh on every tick, and work out which posts are contested.
rules:
  - id: clear_players
    when: {kind: tick, everyMs: 1000}
    do: [{kind: set_state, target: any, key: doing, value: roaming}]

  - id: clear_posts
    when: {kind: each_zone, zoneTag: post}
    do: [zone.state.contested = false]

  - id: contest
    when: {kind: in_zone, who: any, zoneTag: post}
    if: count(other.teamId != same.teamId and inZone(other, zone)) > 0
    do:
      - zone.state.contested = true
      - same.state.doing = 'contesting'

  - id: push
    when: {kind: in_zone, who: any, zoneTag: post}
    if: zone.state.contested == false and zone.state.owner != same.teamId
    do:
      # Another team's progress is no use to this one.
      - kind: if
        when: zone.state.taker != same.teamId
        do:
          - zone.state.taker = same.teamId
          - zone.state.heldMs = 0
      - zone.state.heldMs += 1s
      - same.state.doing = 'taking'
      - same.state.heldMs = zone.state.heldMs
      - kind: if
        when: zone.state.heldMs >= options.holdMs
        do:
          - zone.state.owner = same.teamId
          - zone.state.ownerName = same.team.name
          - zone.state.color = same.team.color
          - same.team.state.taken += 1
          - {kind: tell, to: any, text: "{same.team.name} took {zone.name}."}
          - {kind: log, message: "{player} took {zone.name} for {same.team.name}"}

  - id: earn
    when: {kind: and, children: [{kind: tick, everyMs: 5000}, {kind: each_zone, zoneTag: post}]}
    if: zone.state.contested == false
    do:
      - teams[zone.state.owner].state.points += 1

  - id: win
    when: {kind: compare, who: any, left: {ref: same.team.state.points}, op: gte, right: {option: target}}
    do: [{kind: end_game, reason: The winning score is reached}]

bots:
  - id: scout
    name: Scout
    description: Walks to the nearest post that its team does not own. Joins the smaller team.
    speedMps: 2
    maxCount: 20
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: go_to
          zoneTag: post
          where: &open zone.state.owner != same.teamId and not zone.state.contested
        - {kind: wander}

theme:
  zones:
    - {zoneTag: post, when: zone.state.contested, color: "#ca8a04", label: "{zone.name}: contested"}
    - {zoneTag: post, when: zone.state.owner != null, color: {ref: zone.state.color}, label: "{zone.name}: {zone.state.ownerName}"}

objectives:
  - when: same.state.doing == 'taking'
    text: Stay here to take this post.
    navigation: &next {target: {kind: zone, zoneTag: post, where: *open}}
  - when: same.state.doing == 'contesting'
    text: This post is contested. Stay to stall it, or run for another.
    navigation: *next
  - when: countZones('post', zone.state.owner != same.teamId and not zone.state.contested) == 0
    text: Guard your posts. A rival cannot take one that you stand on.
    navigation: {target: {kind: zone, zoneTag: post}}
  - text: Take a post that is not yours.
    navigation: *next

hud:
  - {label: "{same.team.name} points", value: {ref: same.team.state.points}, max: {option: target}}
  - {label: Posts, value: {formula: "countZones('post', zone.state.owner == same.teamId)"}, max: {formula: countZones('post')}}
  - {when: same.state.doing == 'taking', label: Taking, value: {ref: same.state.heldMs}, max: {option: holdMs}, format: time}
