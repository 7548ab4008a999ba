name: Capture the Flag
version: 1

catalog:
  abstract: Raid the other half, take their flag and run it home. Get tagged over there and you go to jail.
  players: 6-30
  category: teams
  goodFirstGame: true
  icon: {type: mdi, value: flag-variant, color: "#be2233"}

briefing: |
  Take the other team's flag from their base and carry it to yours. First to {options.captures} wins.
  In your own half you can tag intruders, but not while you stand in your base. Touch them and then press Tag.
  If you are touched, stop and look at your phone. When GPS cannot tell, it asks you: answer honestly.
  If you are tagged, walk to jail. A free teammate who reaches the jail lets everyone in it out.
  Out of jail, and at the start, you are safe until you are back in your own half.
  If time runs out, the most flags wins, and then the most tags.

options:
  - {id: captures, label: Flags to win, type: number, whole: true, default: 3, min: 1, max: 10, step: 1}
  - {id: gameSeconds, label: Time limit, type: number, unit: minutes, default: 1200, min: 60, max: 5400, step: 60}
  - {id: jailMs, label: Longest stay in jail, type: number, unit: seconds, default: 60000, min: 10000, max: 300000, step: 10000}
  - {id: rangeMeters, label: Tagging range, type: number, unit: m, default: 10, min: 10, max: 25, step: 1}
  - {id: closeCalls, label: Ask the target when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
gps: {holdOnOutage: true}

# Each team's state names its own places, so that every rule below is written once for both.
teams:
  - id: red
    name: Red
    color: "#dc2626"
    state: {half: red_half, base: red_base, jail: red_jail, prize: blue_flag, flags: 0, tags: 0}
  - id: blue
    name: Blue
    color: "#2563eb"
    state: {half: blue_half, base: blue_base, jail: blue_jail, prize: red_flag, flags: 0, tags: 0}

map:
  zones:
    - id: field
      name: Field
      placeable: true
      required: true
      shapes: [{kind: rectangle, from: {x: -120, y: -70}, to: {x: 120, y: 70}}]
      zones:
        - {id: red_half, name: Red half, teamId: red, required: true, shapes: [{kind: rectangle, from: {x: -120, y: -70}, to: {x: 0, y: 70}}]}
        - {id: blue_half, name: Blue half, teamId: blue, required: true, shapes: [{kind: rectangle, from: {x: 0, y: -70}, to: {x: 120, y: 70}}]}
        - id: red_base
          name: Red base
          teamId: red
          required: true
          tags: [base]
          state: {flag: red_flag}
          shapes: [{kind: circle, center: {x: -95, y: -30}, radius: 20}]
        - id: blue_base
          name: Blue base
          teamId: blue
          required: true
          tags: [base]
          state: {flag: blue_flag}
          shapes: [{kind: circle, center: {x: 95, y: 30}, radius: 20}]
        - {id: red_jail, name: Jail for Red, color: "#57534e", required: true, shapes: [{kind: circle, center: {x: 80, y: -45}, radius: 15}]}
        - {id: blue_jail, name: Jail for Blue, color: "#57534e", required: true, shapes: [{kind: circle, center: {x: -80, y: 45}, radius: 15}]}

itemTypes:
  - {kind: red_flag, label: Red flag, supply: 1, icon: {type: mdi, value: flag, color: "#dc2626"}}
  - {kind: blue_flag, label: Blue flag, supply: 1, icon: {type: mdi, value: flag, color: "#2563eb"}}

# `&fresh` gives a name to what follows it, and `*fresh` further down stands for the same thing again.
playerJoinStates: [&fresh {carrier: false, jailed: false, safe: true, servedMs: 0}]
publicState: [carrier, jailed, safe]

scoring: {key: flags, tiebreak: tags, by: team, teamTotal: teamState, label: Flags}
winners: leaders
# What a referee may set.
stateLimits:
  flags: {type: number, whole: true, min: 0}
  tags: {type: number, whole: true, min: 0}
  half: {choices: [red_half, blue_half]}
  base: {choices: [red_base, blue_base]}
  jail: {choices: [red_jail, blue_jail]}
  prize: {choices: [red_flag, blue_flag]}
  flag: {choices: [red_flag, blue_flag]}

interactions:
  - verb: tag
    label: Tag
    rangeMeters: {option: rangeMeters}
    closeCall: {enabled: {option: closeCalls}}
    teamRelation: different
    cooldownMs: 3000
    initiatorFilters:
      - same.state.jailed == false and same.state.safe == false
      - {key: player.inZone, op: ne, value: {ref: same.team.state.base}, refusal: You cannot tag from inside your base.}
    targetFilters:
      - {formula: other.state.jailed == false, refusal: They are caught already.}
      - {formula: other.state.safe == false, refusal: They are safe until they are back in their half.}
      - &in_my_half {key: player.inZone, value: {ref: same.team.state.half}, refusal: You can only tag someone who is in your half.}
  - verb: take
    label: Take the flag
    target: worldItem
    itemKinds: [{ref: same.team.state.prize}]
    initiatorFilters: same.state.jailed == false and same.state.safe == false

rules:
  - id: home_again
    if: same.state.safe and inZone(same, same.team.state.half)
    do:
      - same.state.safe = false
      - {kind: tell, to: same, text: You are in play. Go!}

  - id: tag
    when: {kind: interaction, verb: tag}
    do:
      - same.team.state.tags += 1
      - {kind: tell, to: same, text: "You sent {other} to jail."}
      - {kind: tell, to: other, text: "{player} tagged you. Walk to jail."}
      - other.state.jailed = true

  - id: out_of_bounds
    when: {kind: in_zone, who: {where: other.state.jailed == false and other.state.safe == false}, zoneId: field, outside: true, forMs: 15000}
    do:
      - {kind: tell, to: same, text: You stayed off the field. Walk to jail.}
      - same.state.jailed = true

  - id: warn
    when: {kind: left_zone, who: any, zoneId: field}
    do: [{kind: tell, to: same, text: Get back on the field!}]

  # It comes before `take`, since a flag reaches its carrier only after that tick's rules.
  - id: has_no_flag
    if: same.state.carrier and countItems(same, same.team.state.prize) == 0
    do: [same.state.carrier = false]

  - id: take
    when: {kind: interaction, verb: take}
    do:
      - same.state.carrier = true
      - {kind: tell, to: any, text: "{player} has the {other}!"}

  # The host can hand out a flag, take one away, or move its carrier to the team that owns it.
  - id: own_flag
    when: {kind: and, children: [{kind: each_zone, zoneTag: base}, {kind: has_item, who: any, itemKind: {ref: zone.state.flag}}]}
    if: zone.id == same.team.state.base
    do:
      - {kind: destroy_item, heldBy: same, itemKind: {ref: zone.state.flag}}
      - {kind: tell, to: any, text: "{player} cannot carry their own flag. It is back at its base."}

  - id: has_flag
    when: {kind: has_item, who: {where: not other.state.carrier}, itemKind: {ref: same.team.state.prize}}
    do: [same.state.carrier = true]

  # They start afresh, or a raider would become a defender on the spot.
  - id: changed_team
    when: {kind: event, name: player_changed_team}
    do:
      - same.state.jailed = false
      - same.state.safe = true

  # Locking the phone is no way to keep a flag.
  - id: lose_flag
    when: {kind: has_item, who: any, itemKind: {ref: same.team.state.prize}}
    if: same.state.jailed or same.stale
    do:
      - {kind: destroy_item, heldBy: same}
      - same.state.carrier = false
      - {kind: tell, to: any, text: "{player} lost the flag. It is back at its base."}

  - id: carrier_left
    when: {kind: event, name: player_left}
    if: same.state.carrier
    do:
      - {kind: destroy_item, inWorld: true, itemKind: {ref: same.team.state.prize}}
      - same.state.carrier = false

  - id: capture
    when: {kind: has_item, who: any, itemKind: {ref: same.team.state.prize}}
    if: inZone(same, same.team.state.base)
    do:
      - {kind: destroy_item, heldBy: same}
      - same.state.carrier = false
      - same.team.state.flags += 1
      - {kind: tell, to: any, text: "{player} scores for {same.team.name}!"}
      - {kind: log, message: "{player} captured a flag for {same.team.name}"}

  - id: win
    when: {kind: compare, who: any, left: {ref: same.team.state.flags}, op: gte, right: {option: captures}}
    do: [{kind: end_game, reason: The last flag is home}]

  # There is only ever one of each flag, so this does nothing until one has been lost or captured.
  - id: raise_flags
    when: {kind: each_zone, zoneTag: base}
    do: [{kind: spawn_item, item: {ref: zone.state.flag}, atCenterOf: {ref: zone.id}}]

  - id: jailbreak
    when:
      kind: and
      children:
        - {kind: in_zone, who: {where: other.state.jailed == false and other.state.safe == false}, zoneId: {ref: same.team.state.jail}}
        - kind: compare
          left: {count: {who: &prisoners {where: [other.teamId == same.teamId and other.state.jailed, {key: player.inZone, value: {ref: same.team.state.jail}}]}}}
          op: gt
          right: 0
    do:
      - {kind: tell, to: any, text: "Jailbreak! {player} has freed {same.team.name}."}
      - kind: for_each
        who: *prisoners
        do:
          - other.state.jailed = false
          - other.state.safe = true

  - id: serving
    when: {kind: state_equals, who: {where: {key: player.inZone, value: {ref: other.team.state.jail}}}, key: jailed, value: true}
    do: [same.state.servedMs += 1s]

  - id: time_served
    when: {kind: compare, who: {where: other.state.jailed}, left: {ref: same.state.servedMs}, op: gt, right: {option: jailMs}}
    # For games that extend this one and change a part of the condition that it had in 0.1.0.
    x-formerWhen: {kind: in_zone, who: {where: {key: jailed, value: true}}, zoneId: {ref: same.team.state.jail}, forMs: {option: jailMs}}
    do:
      - same.state.jailed = false
      - same.state.safe = true
      - {kind: tell, to: same, text: You have served your time. Go home.}

  - id: sentence_over
    if: same.state.servedMs > 0 and same.state.jailed == false
    do: [same.state.servedMs = 0]

bots:
  - id: raider
    name: Raider
    description: Goes for the flag. Joins the smaller team.
    speedMps: 2.5
    maxCount: 20
    initialState: *fresh
    tunable: &speed [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior:
      kind: selector
      children:
        - &do_time
          kind: sequence
          children: [{kind: check, when: same.state.jailed}, {kind: go_to, zoneId: {ref: same.team.state.jail}}]
        - &go_home
          kind: sequence
          children:
            - {kind: check, when: same.state.safe or same.state.carrier}
            - {kind: go_to, zoneId: {ref: same.team.state.base}}
        - {kind: go_to, itemKind: {ref: same.team.state.prize}}
        - &defend {kind: chase_nearest, where: [other.teamId != same.teamId and other.state.jailed == false and other.state.safe == false, *in_my_half]}
        - {kind: wander}
  - id: guard
    name: Guard
    description: Stays at home and chases intruders. Joins the smaller team.
    speedMps: 2
    maxCount: 20
    initialState: *fresh
    tunable: *speed
    behavior:
      kind: selector
      children: [*do_time, *go_home, *defend, {kind: go_to, zoneId: {ref: same.team.state.half}}]

theme:
  playerMarkers:
    - {when: other.state.jailed, color: "#78716c"}

objectives:
  - when: [same.state.jailed, {key: player.inZone, value: {ref: same.team.state.jail}}]
    text: You are in jail. Wait here for a teammate, or to serve your time.
    navigation: &to_jail {target: {kind: zone, zoneId: {ref: same.team.state.jail}}, mode: required}
  - when: same.state.jailed
    text: You were caught. Walk to jail.
    navigation: *to_jail
  - when: same.state.safe
    text: Go to your own half. Nobody can tag you on the way.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.half}}, mode: required}
  - when: countItems(same, same.team.state.prize) > 0
    text: You have the flag! Run it to your base.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.base}}}
  - when: [*in_my_half, {left: {count: {where: &thief [other.teamId != same.teamId and other.state.carrier, *in_my_half]}}, op: gt, right: 0}]
    text: They have your flag! Tag the carrier.
    navigation: {target: {kind: player, where: *thief}}
  - when: {left: {count: {who: *prisoners}}, op: gte, right: 2}
    text: Your teammates are in jail. Get there to free them.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.jail}}}
  - when: {left: {countItems: {kind: {ref: same.team.state.prize}}}, right: 0}
    text: Your team has the flag. Guard your half.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.half}}}
  - text: Take their flag, or guard yours.
    navigation: {target: {kind: itemKind, itemKind: {ref: same.team.state.prize}}}

hud:
  - {label: "{same.team.name} flags", value: {ref: same.team.state.flags}, max: {option: captures}}
  - {when: same.state.jailed, label: Time to serve, value: {formula: "max(0, options.jailMs - same.state.servedMs)"}, format: time}
