name: Bots vs Humans
version: 1

catalog:
  abstract: Everyone on one side, against waves of robots that only your phones can see.
  players: 1-40

briefing: |
  Robots are coming: {options.waves} waves, each with one for every one of you, and each tougher than the last.
  Your Zap reaches 20 m, and their claws only 10 m. Zap, back off, and zap again.
  With no health left you are down, and the team loses a life. Get to the base, or have a friend touch you and then press Revive.
  When GPS cannot tell whether they reached you, your phone asks.
  Off the field you cannot zap, and your health drains. It also drains if your phone goes dark.
  Destroy every wave to win. The robots win if your lives or your time run out.

options:
  - {id: roundSeconds, label: Time limit, type: number, unit: minutes, default: 600, min: 60, max: 3600, step: 60}
  - {id: waves, label: Waves, type: number, whole: true, default: 4, min: 1, max: 10, step: 1}
  - {id: livesEach, label: Team lives for each person, type: number, whole: true, default: 3, min: 1, max: 10, step: 1}
  - id: damage
    label: Difficulty
    type: choice
    default: 20
    choices: [{value: 10, label: Easy}, {value: 20, label: Normal}, {value: 35, label: Hard}]
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
maxPlayers: 200
countdownSeconds: {option: roundSeconds}
gps: {holdOnOutage: true}

teams:
  - {id: humans, name: Humanity, color: "#2563eb"}
  - {id: robots, name: The machine, color: "#dc2626"}
teamAssignment: {humanTeamId: humans, botTeamId: robots}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      shapes: [{kind: rectangle, from: {x: -80, y: -55}, to: {x: 80, y: 55}}]
      zones:
        - {id: base, name: Base, teamId: humans, shapes: [{kind: circle, center: {x: -60, y: 0}, radius: 15}]}
        - {id: factory, name: Factory, teamId: robots, shapes: [{kind: rectangle, from: {x: 45, y: -55}, to: {x: 80, y: 55}}]}

gameState: {wave: 0, lives: 0}
playerJoinStates: [{down: false, health: 100, kills: 0}]
publicState: [down, booting]

# Kills are for pride: the team wins or loses together. If the host stops the game, the humans have held out.
scoring: {key: kills, by: player, label: Robots destroyed}
winners: [{byTeam: humans}, {byTeam: robots}]
# What a referee may set.
stateLimits:
  health: {type: number, whole: true, min: 0}
  kills: {type: number, whole: true, min: 0}
  lives: {type: number, whole: true, min: 0}
  wave: {type: number, whole: true, min: 1, max: 10}

interactions:
  - verb: zap
    label: Zap
    rangeMeters: 20
    cooldownMs: 3000
    # Robots cannot leave the field, so zapping from outside it would be free.
    initiatorFilters: [{key: teamId, value: humans}, {key: down, value: false}, {key: player.inZone, value: field}]
    targetFilters: [{key: teamId, value: robots}, {key: booting, value: false, refusal: It cannot be hurt while it starts up.}]

  - verb: claw
    cooldownMs: 2000
    initiatorFilters: [{key: teamId, value: robots}, {key: booting, value: false}]
    targetFilters: [{key: teamId, value: humans}, {key: down, value: false}]

  - verb: revive
    label: Revive
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 10000
    initiatorFilters: [{key: teamId, value: humans}, {key: down, value: false}]
    targetFilters: {key: down, value: true}

onStart:
  - &people_to_humans {kind: set_team, target: {where: {key: player.isBot, value: false}}, teamId: humans}
  - &bots_to_robots {kind: set_team, target: {where: {key: player.isBot, value: true}}, teamId: robots}
  - {kind: set_state, target: game, key: lives, value: {mul: [{count: {who: {byTeam: humans}}}, {option: livesEach}]}}
  - {kind: emit, name: wave}

rules:
  # A person among the robots could not be zapped, so their wave would never end.
  - id: wrong_side
    when:
      kind: or
      children:
        - {kind: state_equals, who: {byTeam: robots}, key: player.isBot, value: false}
        - {kind: state_equals, who: {byTeam: humans}, key: player.isBot, value: true}
    do:
      - {kind: log, message: "{player} went back to their team: people and robots cannot change sides"}
      - {kind: send_event, to: same, event: {type: toast, text: People cannot join the machine. You are still human.}}
      - *people_to_humans
      - *bots_to_robots

  - id: out_of_time
    when: {kind: compare, left: {ref: game.remainingMs}, right: 0}
    do: {kind: end_game, winner: {byTeam: robots}, reason: "Time ran out in wave {game.state.wave}"}

  - id: out_of_lives
    when: {kind: compare, left: {ref: game.state.lives}, op: lte, right: 0}
    do: {kind: end_game, winner: {byTeam: robots}, reason: "Your lives ran out in wave {game.state.wave}"}

  - id: deserted
    when: {kind: compare, left: {count: {who: {byTeam: humans}}}, right: 0}
    do: {kind: end_game, reason: Every human has left}

  - id: wave
    when: {kind: event, name: wave}
    do:
      - {kind: increment_state, target: game, key: wave}
      # Robots that the host added before the start count towards the first wave.
      - {kind: spawn_bot, classId: robot, count: {sub: [{count: {who: {byTeam: humans}}}, {count: {who: {byTeam: robots}}}]}}
      - {kind: set_state, target: {where: {key: down, value: false}}, key: health, value: 100}
      - {kind: send_event, to: any, event: {type: toast, text: "Wave {game.state.wave} is coming. Get ready!"}}

  # A new robot does nothing and feels nothing for a while: time to spread out, and to catch your breath.
  - id: boot
    when: {kind: state_equals, key: booting, value: true}
    once: player
    do:
      - {kind: set_state, target: same, key: health, value: {add: [50, {mul: [{max: [1, {ref: game.state.wave}]}, 50]}]}}
      - {kind: set_state_delayed, target: same, key: booting, value: false, delayMs: 20000}

  - id: zap
    when: {kind: interaction, verb: zap}
    do:
      - {kind: increment_state, target: other, key: health, by: -25}
      - kind: if
        when: {kind: compare, left: {ref: other.state.health}, op: gt, right: 0}
        do: {kind: send_event, to: same, event: {type: toast, text: "Hit! {other} has {other.state.health} health left."}}
        else:
          - {kind: increment_state, target: same, key: kills}
          - {kind: send_event, to: same, event: {type: toast, text: "You destroyed {other}!"}}
          - {kind: remove_bot, target: other}

  - id: claw
    when: {kind: interaction, verb: claw}
    do:
      - {kind: increment_state, target: other, key: health, by: {sub: [0, {option: damage}]}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} clawed you. Back off!"}}

  # "Not in the field" is also true of a locked phone.
  - id: away
    when:
      kind: and
      children:
        - {kind: state_equals, key: down, value: false}
        - {kind: not, child: {kind: in_zone, who: same, zoneId: field}}
    do: {kind: increment_state, target: same, key: health, by: -2}

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}

  # Lives belong to the team, so nobody is ever out while the others play on.
  - id: fall
    when: {kind: compare, who: {where: {key: down, value: false}}, left: {ref: same.state.health}, op: lte, right: 0}
    do:
      - {kind: set_state, target: same, key: down, value: true}
      - {kind: set_state, target: same, key: health, value: 0}
      - {kind: increment_state, target: game, key: lives, by: -1}
      - {kind: send_event, to: any, event: {type: toast, text: "{player} is down!"}}

  - id: revive
    when: {kind: interaction, verb: revive}
    do:
      - {kind: set_state, target: other, key: down, value: false}
      - {kind: set_state, target: other, key: health, value: 60}
      - {kind: send_event, to: same, event: {type: toast, text: "You revived {other}."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} revived you."}}

  - id: recover
    when: {kind: in_zone, who: {where: {key: down, value: true}}, zoneId: base}
    do:
      - {kind: set_state, target: same, key: down, value: false}
      - {kind: set_state, target: same, key: health, value: 100}
      - {kind: send_event, to: same, event: {type: toast, text: You are back to full health.}}

  - id: wave_cleared
    when:
      kind: and
      children:
        - {kind: compare, left: {ref: game.state.wave}, op: gt, right: 0}
        - {kind: compare, left: {count: {who: {byTeam: robots}}}, right: 0}
    do:
      - kind: if
        when: {kind: compare, left: {ref: game.state.wave}, op: lt, right: {option: waves}}
        do: {kind: emit, name: wave}
        else: {kind: end_game, winner: {byTeam: humans}, reason: Every wave is destroyed}

  # A latecomer brings a robot, but no lives, or leaving and coming back would be a way to make more.
  - id: latecomer
    when:
      kind: and
      children: [{kind: event, name: player_joined}, {kind: state_equals, who: same, key: teamId, value: humans}]
    do: {kind: spawn_bot, classId: robot}

bots:
  - id: robot
    name: Robot
    description: Goes for the nearest human. The game makes one for each person by itself.
    speedMps: 2.5
    maxCount: 200
    spawnZoneId: factory
    initialState: {booting: true, health: 100}
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - kind: sequence
          children: [{kind: state_equals, key: booting, value: true}, {kind: hold}]
        - {kind: chase_nearest, where: [{key: teamId, value: humans}, {key: down, value: false}]}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: {key: down, value: true}, color: "#78716c"}

objectives:
  - when: {key: down, value: true}
    text: You are down. Get to the base, or to a friend who can revive you.
    navigation: {target: {kind: zone, zoneId: base}, mode: required}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field. Your health is draining.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: {left: {count: {where: {key: booting, value: false}}}, right: 0}
    text: The robots are starting up in the factory. Keep your distance.
  - text: Zap a robot from 20 m. Keep out of its claws.
    navigation: {target: {kind: player, where: {key: booting, value: false}}}

hud:
  - {label: Health, value: {ref: same.state.health}, max: 100}
  - {label: Team lives, value: {ref: game.state.lives}}
  - {label: Wave, value: {ref: game.state.wave}, max: {option: waves}}
  - {label: Robots, value: {count: {who: {byTeam: robots}}}}
