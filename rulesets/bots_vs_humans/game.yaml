name: Bots vs Humans
version: 1

catalog:
  abstract: Everyone on one side, against waves of robots that only your phones can see.
  players: 1-40
  category: chasing
  icon: {type: mdi, value: robot-angry, color: "#4338ca"}

briefing: |
  Robots are coming in waves ({options.waves} in all), each with one for every one of you, and each tougher than the last.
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
    initiatorFilters: [same.teamId == 'humans' and same.state.down == false, {key: player.inZone, value: field}]
    targetFilters: [other.teamId == 'robots', {formula: other.state.booting == false, refusal: It cannot be hurt while it starts up.}]

  - verb: claw
    cooldownMs: 2000
    initiatorFilters: same.teamId == 'robots' and same.state.booting == false
    targetFilters: other.teamId == 'humans' and other.state.down == false

  - verb: revive
    label: Revive
    closeCall: {enabled: {option: closeCalls}}
    cooldownMs: 10000
    initiatorFilters: same.teamId == 'humans' and same.state.down == false
    targetFilters: {key: down, value: true}

onStart:
  - &people_to_humans {kind: set_team, target: {where: not other.isBot}, teamId: humans}
  - &bots_to_robots {kind: set_team, target: {where: other.isBot}, teamId: robots}
  - game.state.lives = count(other.teamId == 'humans') * options.livesEach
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
      - {kind: tell, to: same, text: People cannot join the machine. You are still human.}
      - *people_to_humans
      - *bots_to_robots

  - id: out_of_time
    when: {kind: compare, left: {ref: game.remainingMs}, right: 0}
    do: {kind: end_game, winner: {byTeam: robots}, reason: "Time ran out in wave {game.state.wave}"}

  - id: out_of_lives
    when: {kind: compare, left: {ref: game.state.lives}, op: lte, right: 0}
    do: {kind: end_game, winner: {byTeam: robots}, reason: "Your lives ran out in wave {game.state.wave}"}

  - id: deserted
    when: {kind: compare, left: {formula: count(other.teamId == 'humans')}, right: 0}
    do: {kind: end_game, reason: Every human has left}

  - id: wave
    when: {kind: event, name: wave}
    do:
      - game.state.wave += 1
      # Robots that the host added before the start count towards the first wave.
      - {kind: spawn_bot, classId: robot, count: {formula: count(other.teamId == 'humans') - count(other.teamId == 'robots')}}
      - {kind: set_state, target: {where: other.state.down == false}, key: health, value: 100}
      - {kind: tell, to: any, text: "Wave {game.state.wave} is coming. Get ready!"}

  # A new robot does nothing and feels nothing for a while: time to spread out, and to catch your breath.
  - id: boot
    when: {kind: state_equals, key: booting, value: true}
    once: player
    do:
      - same.state.health = 50 + max(1, game.state.wave) * 50
      - {kind: set_state_delayed, target: same, key: booting, value: false, delayMs: 20000}

  - id: zap
    when: {kind: interaction, verb: zap}
    do:
      - other.state.health -= 25
      - kind: if
        when: other.state.health > 0
        do: {kind: tell, to: same, text: "Hit! {other} has {other.state.health} health left."}
        else:
          - same.state.kills += 1
          - {kind: tell, to: same, text: "You destroyed {other}!"}
          - {kind: remove_bot, target: other}

  - id: claw
    when: {kind: interaction, verb: claw}
    do:
      - other.state.health -= options.damage
      - {kind: tell, to: other, text: "{player} clawed you. Back off!"}

  # "Not in the field" is also true of a locked phone.
  - id: away
    if: same.state.down == false and not inZone(same, 'field')
    do: same.state.health -= 2

  - id: warn
    when: {kind: left_zone, zoneId: field}
    do: {kind: tell, to: same, text: Get back on the field!}

  # Lives belong to the team, so nobody is ever out while the others play on.
  - id: fall
    when: {kind: compare, who: {where: other.state.down == false}, left: {ref: same.state.health}, op: lte, right: 0}
    do:
      - same.state.down = true
      - same.state.health = 0
      - game.state.lives -= 1
      - {kind: tell, to: any, text: "{player} is down!"}

  - id: revive
    when: {kind: interaction, verb: revive}
    do:
      - other.state.down = false
      - other.state.health = 60
      - {kind: tell, to: same, text: "You revived {other}."}
      - {kind: tell, to: other, text: "{player} revived you."}

  - id: recover
    when: {kind: in_zone, who: {where: other.state.down}, zoneId: base}
    do:
      - same.state.down = false
      - same.state.health = 100
      - {kind: tell, to: same, text: You are back to full health.}

  - id: wave_cleared
    if: game.state.wave > 0 and count(other.teamId == 'robots') == 0
    do:
      - kind: if
        when: game.state.wave < options.waves
        do: {kind: emit, name: wave}
        else: {kind: end_game, winner: {byTeam: humans}, reason: Every wave is destroyed}

  # A latecomer brings a robot, but no lives, or leaving and coming back would be a way to make more.
  - id: latecomer
    when: {kind: event, name: player_joined}
    if: same.teamId == 'humans'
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
          children: [{kind: check, when: same.state.booting}, {kind: hold}]
        - {kind: chase_nearest, where: other.teamId == 'humans' and other.state.down == false}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: other.state.down, color: "#78716c"}

objectives:
  - when: same.state.down
    text: You are down. Get to the base, or to a friend who can revive you.
    navigation: {target: {kind: zone, zoneId: base}, mode: required}
  - when: {key: player.inZone, op: ne, value: field}
    text: Get on the field. Your health is draining.
    navigation: {target: {kind: zone, zoneId: field}, mode: required}
  - when: count(other.state.booting == false) == 0
    text: The robots are starting up in the factory. Keep your distance.
  - text: Zap a robot from 20 m. Keep out of its claws.
    navigation: {target: {kind: player, where: other.state.booting == false}}

hud:
  - {label: Health, value: {ref: same.state.health}, max: 100}
  - {label: Team lives, value: {ref: game.state.lives}}
  - {label: Wave, value: {ref: game.state.wave}, max: {option: waves}}
  - {label: Robots, value: {formula: count(other.teamId == 'robots')}}
