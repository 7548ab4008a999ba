name: Honey Raid
version: 1

catalog:
  abstract: Four hives, one secret swarm. Run for the most honey, share it with the fewest, and do not get stung.
  players: 4-30
  category: turns
  icon: {type: mdi, value: bee, color: "#8a5a00"}

briefing: |
  You are bears. Each round, whoever has least honey is the beekeeper, and secretly puts the bees in one hive.
  Everyone else has {options.raidMs:time} to run to a hive and press Raid. You cannot raid the same hive twice running.
  Those who raid a hive share its honey. But those who pick the bees get nothing, and the beekeeper takes it all.
  Every hive gains honey each round, so one that is left alone gets rich. The beekeeper knows that too.
  After round {options.raids}, whoever has the most honey wins.

options:
  - {id: raids, label: Rounds, type: number, whole: true, default: 8, min: 1, max: 30}
  - {id: raidMs, label: Time to reach a hive, type: number, unit: seconds, default: 45000, min: 20000, max: 180000, step: 5000}
  - {id: flow, label: Honey that a hive gains each round, type: number, whole: true, default: 12, min: 6, max: 120, step: 6}

minPlayers: 1
gps: {holdOnOutage: true}

# No hive lies on the way between two others.
map:
  zones:
    - id: field
      name: Meadow
      placeable: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 65}]
    - {id: north, name: North hive, tags: hive, state: {number: 1, stock: 0}, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 45}, radius: 15}]}
    - {id: east, name: East hive, tags: hive, state: {number: 2, stock: 0}, placeable: true, shapes: [{kind: circle, center: {x: 45, y: 0}, radius: 15}]}
    - {id: south, name: South hive, tags: hive, state: {number: 3, stock: 0}, placeable: true, shapes: [{kind: circle, center: {x: 0, y: -45}, radius: 15}]}
    - {id: west, name: West hive, tags: hive, state: {number: 4, stock: 0}, placeable: true, shapes: [{kind: circle, center: {x: -45, y: 0}, radius: 15}]}

# No phone is sent the game's state, so that is where the bees hide: `bees` is a hive's number.
gameState: {bees: null, keeper: null, lastKeeper: null, round: 0}

# `hive` is the one that they have raided in this round, and `lastHive` in the one before.
playerJoinStates: [&bear {honey: 0, hive: null, lastHive: null}]

scoring: {key: honey, label: Honey}
winners: leaders
# What a referee may set.
stateLimits:
  honey: {type: number, whole: true, min: 0}
  stock: {type: number, whole: true, min: 0}
  round: {type: number, whole: true, min: 0}
  bees: {choices: [1, 2, 3, 4]}
  hive: {choices: [north, east, south, west, null]}
  lastHive: {choices: [north, east, south, west, null]}

interactions:
  - verb: guard
    label: Hide the bees
    target: self
    initiatorFilters: {key: player.id, value: {ref: game.state.keeper}}
    params:
      - id: hive
        label: Which hive?
        type: choice
        choices: [{value: 1, label: North}, {value: 2, label: East}, {value: 3, label: South}, {value: 4, label: West}]

  - verb: raid
    label: Raid
    target: zone
    zoneTag: hive
    initiatorFilters: {key: player.id, op: ne, value: {ref: game.state.keeper}}
    targetFilters: {left: {ref: zone.id}, op: ne, right: {ref: same.state.lastHive}, refusal: You raided this one last time.}

rounds:
  # Everyone has a turn, the poorest first, and all but the beekeeper's are skipped.
  - id: guarding
    name: The bees
    order: {key: honey}
    steps:
      - {id: guard, label: Hide the bees, verbs: guard, passable: false, timeoutMs: 20000, prompt: "Which hive will the bears go for?"}

  - id: raiding
    name: The raid
    order: simultaneous
    steps:
      # A prompt would take the place of the objective, and so of its arrow.
      - {id: raid, label: Raid, verbs: raid, passable: false, timeoutMs: {option: raidMs}}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: bear, count: 4}}

rules:
  - id: new_round
    when: {kind: event, name: round_started}
    if: params.round == 'guarding'
    do:
      - game.state.round += 1
      - game.state.lastKeeper = game.state.keeper
      - game.state.keeper = null
      # In case the beekeeper does not choose.
      - game.state.bees = random(1, 4)
      - kind: for_each
        who: any
        do:
          - same.state.lastHive = same.state.hive
          - same.state.hive = null
      - {kind: for_each, who: {where: other.isBot}, do: "same.state.fancy = random(1, 4)"}
      - {kind: emit, name: honey_flows}

  - id: refill
    when: {kind: and, children: [{kind: event, name: honey_flows}, {kind: each_zone, zoneTag: hive}]}
    do:
      - zone.state.stock += options.flow
      - zone.state.raiders = 0

  # Nobody keeps the bees twice running, and nor does someone whose phone has gone dark.
  - id: appoint
    when: {kind: event, name: turn_started}
    if: params.round == 'guarding' and game.state.keeper == null and same.id != game.state.lastKeeper and not same.stale
    do:
      - game.state.keeper = same.id
      - {kind: tell, to: any, text: "{player} is the beekeeper."}

  - id: guard
    when: {kind: interaction, verb: guard}
    do: game.state.bees = params.hive

  - id: raid
    when: {kind: interaction, verb: raid}
    do:
      - same.state.hive = zone.id
      - same.state.raidRound = game.state.round
      - zone.state.raiders += 1

  # Someone who comes back from the bench must not be paid again for an earlier round's raid.
  - id: back_from_bench
    when: {kind: event, name: player_joined}
    if: same.state.raidRound != game.state.round
    do: same.state.hive = null

  - id: reckon
    when: {kind: and, children: [{kind: event, name: round_ended}, {kind: each_zone, zoneTag: hive}]}
    if: params.round == 'raiding'
    do:
      - kind: if
        when: zone.state.number == game.state.bees
        do:
          - {kind: log, message: "The bees were in the {zone.name}, and stung {zone.state.raiders}"}
          - {kind: tell, to: {where: other.state.hive != zone.id}, text: "The bees were in the {zone.name}, and stung {zone.state.raiders}."}
          - {kind: tell, to: {where: other.state.hive == zone.id}, text: Stung! The beekeeper takes the lot.}
          - kind: if
            when: zone.state.raiders > 0
            do: players[game.state.keeper].state.honey += zone.state.stock
        else:
          # Shares are rounded up, so that a crowd still gets a taste.
          - zone.state.share = ceil(zone.state.stock / zone.state.raiders)
          - {kind: increment_state, target: {where: other.state.hive == zone.id}, key: honey, by: {ref: zone.state.share}}
          - {kind: tell, to: {where: other.state.hive == zone.id}, text: "You got {zone.state.share} honey."}
      - kind: if
        when: zone.state.raiders > 0
        do: zone.state.stock = 0

  - id: finish
    when: {kind: event, name: round_ended}
    if: params.round == 'raiding' and game.state.round >= options.raids
    do: {kind: end_game, reason: The last raid is over}

bots:
  - id: bear
    name: Bear
    description: Runs for a hive at random, and takes its turn as beekeeper.
    speedMps: 3
    maxCount: 30
    initialState: *bear
    tunable: [{key: speedMps, label: Speed in m/s, min: 1, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - {kind: check, when: same.state.hive != null}
        - {kind: go_to, zoneTag: hive, where: zone.id != same.state.lastHive and zone.state.number == same.state.fancy}
        - {kind: go_to, zoneTag: hive, where: zone.id != same.state.lastHive}

theme:
  playerMarkers:
    - {when: other.id == game.state.keeper, color: "#eab308"}
  zones:
    - {zoneTag: hive, when: same.state.lastHive == zone.id, color: "#78716c", label: "{zone.name}: {zone.state.stock}, not for you"}
    - {zoneTag: hive, color: "#d97706", label: "{zone.name}: {zone.state.stock}"}

objectives:
  - when: same.id == game.state.keeper
    text: You are the beekeeper. Hide the bees where the bears will go, and then talk them into it.
  - when: same.state.hive != null
    text: You have raided. Hope that nobody joins you, and that the bees are elsewhere.
  - text: Run and raid a hive with much honey, few bears and no bees.
    navigation: {target: {kind: zone, zoneTag: hive, where: zone.id != same.state.lastHive}}

hud:
  - {label: Honey, value: {ref: same.state.honey}}
  - {label: Round, value: {ref: game.state.round}, max: {option: raids}}
