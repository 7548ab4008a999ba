name: Turf
version: 1

catalog:
  abstract: Stand on a post to take it for your team. Posts earn points while you own them, unless a rival is standing there too.
  players: 4-30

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
    do: [{kind: set_state, target: zone, key: contested, value: false}]

  - id: contest
    when:
      kind: and
      children:
        - {kind: in_zone, who: any, zoneTag: post}
        - {kind: compare, left: {count: {inZone: zone, where: {key: teamId, op: ne, value: {ref: same.teamId}}}}, op: gt, right: 0}
    do:
      - {kind: set_state, target: zone, key: contested, value: true}
      - {kind: set_state, target: same, key: doing, value: contesting}

  - id: push
    when:
      kind: and
      children:
        - {kind: in_zone, who: any, zoneTag: post}
        - {kind: compare, left: {ref: zone.state.contested}, right: false}
        - {kind: compare, left: {ref: zone.state.owner}, op: ne, right: {ref: same.teamId}}
    do:
      # Another team's progress is no use to this one.
      - kind: if
        when: {kind: compare, left: {ref: zone.state.taker}, op: ne, right: {ref: same.teamId}}
        do:
          - {kind: set_state, target: zone, key: taker, value: {ref: same.teamId}}
          - {kind: set_state, target: zone, key: heldMs, value: 0}
      - {kind: increment_state, target: zone, key: heldMs, by: 1000}
      - {kind: set_state, target: same, key: doing, value: taking}
      - {kind: set_state, target: same, key: heldMs, value: {ref: zone.state.heldMs}}
      - kind: if
        when: {kind: compare, left: {ref: zone.state.heldMs}, op: gte, right: {option: holdMs}}
        do:
          - {kind: set_state, target: zone, key: owner, value: {ref: same.teamId}}
          - {kind: set_state, target: zone, key: ownerName, value: {ref: same.team.name}}
          - {kind: set_state, target: zone, key: color, value: {ref: same.team.color}}
          - {kind: increment_state, target: {team: same}, key: taken}
          - {kind: send_event, to: any, event: {type: toast, text: "{same.team.name} took {zone.name}."}}
          - {kind: log, message: "{player} took {zone.name} for {same.team.name}"}

  - id: earn
    when:
      kind: and
      children:
        - {kind: tick, everyMs: 5000}
        - {kind: each_zone, zoneTag: post}
        - {kind: compare, left: {ref: zone.state.contested}, right: false}
    do: [{kind: increment_state, target: {team: {ref: zone.state.owner}}, key: points}]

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
          where: &open [{key: owner, op: ne, value: {ref: same.teamId}}, {key: contested, op: ne, value: true}]
        - {kind: wander}

theme:
  zones:
    - {zoneTag: post, when: {key: zone.state.contested, value: true}, color: "#ca8a04", label: "{zone.name}: contested"}
    - {zoneTag: post, when: {key: zone.state.owner, op: ne, value: null}, color: {ref: zone.state.color}, label: "{zone.name}: {zone.state.ownerName}"}

objectives:
  - when: {key: doing, value: taking}
    text: Stay here to take this post.
    navigation: &next {target: {kind: zone, zoneTag: post, where: *open}}
  - when: {key: doing, value: contesting}
    text: This post is contested. Stay to stall it, or run for another.
    navigation: *next
  - when: {left: {countZones: {tag: post, where: *open}}, right: 0}
    text: Guard your posts. A rival cannot take one that you stand on.
    navigation: {target: {kind: zone, zoneTag: post}}
  - text: Take a post that is not yours.
    navigation: *next

hud:
  - {label: "{same.team.name} points", value: {ref: same.team.state.points}, max: {option: target}}
  - {label: Posts, value: {countZones: {tag: post, where: {key: owner, value: {ref: same.teamId}}}}, max: {countZones: {tag: post}}}
  - {when: {key: doing, value: taking}, label: Taking, value: {ref: same.state.heldMs}, max: {option: holdMs}, format: time}
