name: Pirates' Booty
version: 1

catalog:
  abstract: Grab treasure from the islands and carry it to your ship. Tackle the other crew to make them drop theirs.
  players: 4-30
  category: teams
  icon: {type: mdi, value: treasure-chest, color: "#1d4f91"}

briefing: |
  Board your ship to begin. Then fetch treasure from the islands and carry it back: a coin is worth 1 and the chest is worth 5.
  Things you can carry at once: {options.hands}.
  Lightly touch a rival who is carrying treasure and then press Tackle: they drop it and are stunned for a moment.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  The first crew to {options.target} wins, or the richest when time runs out.

options:
  - {id: target, label: Treasure to win, type: number, whole: true, default: 60, min: 5, max: 300, step: 5}
  - {id: gameSeconds, label: Time limit, type: number, unit: minutes, default: 900, min: 60, max: 3600, step: 60}
  - {id: hands, label: Things one pirate can carry, type: number, whole: true, default: 2, min: 1, max: 5, step: 1}
  - {id: stunMs, label: Stunned after a tackle, type: number, unit: seconds, default: 10000, min: 3000, max: 30000, step: 1000}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
gps: {holdOnOutage: true}

teams:
  - {id: red, name: Red crew, color: "#dc2626", state: {ship: red_ship, booty: 0}}
  - {id: blue, name: Blue crew, color: "#2563eb", state: {ship: blue_ship, booty: 0}}

map:
  zones:
    - id: sea
      name: Sea
      color: "#0284c7"
      placeable: true
      required: true
      shapes: [{kind: rectangle, from: {x: -110, y: -75}, to: {x: 110, y: 75}}]
      zones:
        - {id: red_ship, name: Red ship, teamId: red, required: true, shapes: [{kind: circle, center: {x: -90, y: 0}, radius: 18}]}
        - {id: blue_ship, name: Blue ship, teamId: blue, required: true, shapes: [{kind: circle, center: {x: 90, y: 0}, radius: 18}]}
        - {id: skull, name: Skull Island, color: "#ca8a04", required: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 15}]}
        - {id: parrot, name: Parrot Cay, color: "#ca8a04", tags: [island], shapes: [{kind: circle, center: {x: -20, y: 50}, radius: 20}]}
        - {id: turtle, name: Turtle Reef, color: "#ca8a04", tags: [island], shapes: [{kind: circle, center: {x: 20, y: -50}, radius: 20}]}

itemTypes:
  - {kind: coin, label: Coin, supply: 30, icon: {type: mdi, value: circle-multiple, color: "#ca8a04"}}
  - {kind: chest, label: Chest, supply: 1, icon: {type: mdi, value: treasure-chest, color: "#92400e"}}

# `&fresh` gives a name to what follows it, and `*fresh` further down stands for the same thing again.
playerJoinStates: [&fresh {enlisted: false, loaded: false, stunned: false}]
publicState: [loaded, stunned]

scoring: {key: booty, by: team, teamTotal: teamState, label: Treasure}
winners: leaders
# What a referee may set.
stateLimits:
  booty: {type: number, whole: true, min: 0}
  ship: {choices: [red_ship, blue_ship]}

interactions:
  - verb: grab
    label: Grab treasure
    target: worldItem
    maxHeld: {option: hands}
    initiatorFilters: same.state.enlisted and same.state.stunned == false
  - verb: tackle
    label: Tackle
    closeCall: {enabled: {option: closeCalls}}
    teamRelation: different
    cooldownMs: 15000
    initiatorFilters: same.state.enlisted and same.state.stunned == false
    targetFilters: [{formula: other.state.loaded, refusal: They carry no treasure.}]

onStart:
  - {kind: emit, name: tide}

rules:
  # Everyone starts in one crowd, so the race only begins from the ships.
  - id: enlist
    when: {kind: in_zone, who: {where: other.state.enlisted == false}, zoneId: {ref: same.team.state.ship}}
    do:
      - same.state.enlisted = true
      - {kind: tell, to: same, text: Welcome aboard. Now fetch some treasure!}

  - id: tackle
    when: {kind: interaction, verb: tackle}
    do:
      - {kind: drop_item, from: other}
      - other.state.loaded = false
      - other.state.stunned = true
      - {kind: set_state_delayed, target: other, key: stunned, value: false, delayMs: {option: stunMs}}
      - other.state.stunnedUntilMs = game.elapsedMs + options.stunMs
      - {kind: tell, to: other, text: "{player} tackled you! You dropped your treasure."}
      - {kind: tell, to: same, text: "{other} dropped their treasure. Grab it!"}

  # It comes before `grab`, since treasure reaches its carrier only after that tick's rules.
  - id: unload
    if: same.state.loaded and countItems(same, 'coin') + countItems(same, 'chest') == 0
    do: [same.state.loaded = false]

  - id: grab
    when: {kind: interaction, verb: grab}
    do: [same.state.loaded = true]

  - id: stow
    when: {kind: in_zone, who: any, zoneId: {ref: same.team.state.ship}}
    if: &carrying countItems(same, 'coin') + countItems(same, 'chest') > 0
    do:
      - {kind: increment_state, target: {team: same}, key: booty, by: &worth {formula: "countItems(same, 'coin') + 5 * countItems(same, 'chest')"}}
      - {kind: destroy_item, heldBy: same}
      - same.state.loaded = false
      - {kind: tell, to: same, text: "Stowed! Your crew has {same.team.state.booty}."}

  # The host can hand out treasure or take it away, and someone who sits out drops theirs.
  - id: load
    if: same.state.loaded == false and countItems(same, 'coin') + countItems(same, 'chest') > 0
    do: [same.state.loaded = true]

  - id: overboard
    when: {kind: in_zone, who: {where: other.state.loaded}, zoneId: sea, outside: true, forMs: 10000}
    do:
      - {kind: destroy_item, heldBy: same}
      - same.state.loaded = false
      - {kind: tell, to: same, text: You sailed off the map and lost your treasure.}

  - id: win
    when: {kind: compare, who: any, left: {ref: same.team.state.booty}, op: gte, right: {option: target}}
    do: [{kind: end_game, reason: The hold is full}]

  - id: clock
    when: {kind: tick, everyMs: 40000}
    do: [{kind: emit, name: tide}]

  # A bigger crowd gets more coins.
  - id: wash_up
    when: {kind: and, children: [{kind: event, name: tide}, {kind: each_zone, zoneTag: island}]}
    do: [{kind: spawn_item, item: coin, inZone: {ref: zone.id}, count: {formula: 1 + floor(count() / 5)}}]

  - id: chest
    when:
      kind: and
      children:
        - {kind: tick, everyMs: 90000}
        - {kind: compare, left: {add: [{countItems: {kind: chest}}, {countItems: {kind: chest, heldBy: any}}]}, right: 0}
    do:
      - {kind: spawn_item, item: chest, inZone: skull}
      - {kind: tell, to: any, text: A chest has washed up on Skull Island!}

bots:
  - id: deckhand
    name: Deckhand
    description: Fetches treasure, and tackles any rival it passes. Joins the smaller crew.
    speedMps: 2
    maxCount: 20
    initialState: *fresh
    tunable: [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - {kind: sequence, children: [{kind: check, when: same.state.stunned}, {kind: hold}]}
        - kind: sequence
          children:
            - {kind: check, when: same.state.enlisted == false or same.state.loaded}
            - {kind: go_to, zoneId: {ref: same.team.state.ship}}
        - {kind: go_to, itemKind: chest}
        - {kind: go_to, itemKind: coin}
        - {kind: chase_nearest, where: &quarry other.state.loaded and other.teamId != same.teamId}
        - {kind: wander}

theme:
  playerMarkers:
    - {when: other.state.stunned, color: "#78716c"}

objectives:
  - when: same.state.enlisted == false
    text: Board your ship to begin.
    navigation: {target: &ship {kind: zone, zoneId: {ref: same.team.state.ship}}, mode: required}
  - when: same.state.stunned
    text: You are stunned, and cannot grab or tackle for a moment.
  - when: *carrying
    text: Carry your treasure to your ship.
    navigation: {target: *ship}
  - when: {left: {countItems: {kind: chest}}, op: gt, right: 0}
    text: Grab the chest! It is worth 5.
    navigation: {target: {kind: itemKind, itemKind: chest}}
  - when: {left: {countItems: {kind: coin}}, op: gt, right: 0}
    text: Grab some coins.
    navigation: {target: {kind: itemKind, itemKind: coin}}
  - when: count(other.state.loaded and other.teamId != same.teamId) > 0
    text: Tackle a rival who has treasure.
    navigation: {target: {kind: player, where: *quarry}}
  - text: More treasure washes up on the islands soon.
    navigation: {target: {kind: zone, zoneTag: island}}

hud:
  - {label: "{same.team.name}", value: {ref: same.team.state.booty}, max: {option: target}}
  - {when: same.state.stunned, label: Stunned for, value: {formula: same.state.stunnedUntilMs - game.elapsedMs}, format: time}
  - {when: *carrying, label: Carrying, value: *worth}
