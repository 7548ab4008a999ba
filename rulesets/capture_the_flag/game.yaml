name: Capture the Flag
version: 1

catalog:
  abstract: Raid the other half, take their flag and run it home. Get tagged over there and you go to jail.
  players: 6-30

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
      - &free {key: jailed, value: false}
      - &playing {key: safe, value: false}
      - {key: player.inZone, op: ne, value: {ref: same.team.state.base}, refusal: You cannot tag from inside your base.}
    targetFilters:
      - {key: jailed, value: false, refusal: They are caught already.}
      - {key: safe, value: false, refusal: They are safe until they are back in their half.}
      - &in_my_half {key: player.inZone, value: {ref: same.team.state.half}, refusal: You can only tag someone who is in your half.}
  - verb: take
    label: Take the flag
    target: worldItem
    itemKinds: [{ref: same.team.state.prize}]
    initiatorFilters: [*free, *playing]

rules:
  - id: home_again
    when:
      kind: and
      children:
        - {kind: state_equals, who: any, key: safe, value: true}
        - {kind: in_zone, who: same, zoneId: {ref: same.team.state.half}}
    do:
      - {kind: set_state, target: same, key: safe, value: false}
      - {kind: send_event, to: same, event: {type: toast, text: You are in play. Go!}}

  - id: tag
    when: {kind: interaction, verb: tag}
    do:
      - {kind: increment_state, target: {team: same}, key: tags}
      - {kind: send_event, to: same, event: {type: toast, text: "You sent {other} to jail."}}
      - {kind: send_event, to: other, event: {type: toast, text: "{player} tagged you. Walk to jail."}}
      - {kind: set_state, target: other, key: jailed, value: true}

  - id: out_of_bounds
    when: {kind: in_zone, who: {where: [*free, *playing]}, zoneId: field, outside: true, forMs: 15000}
    do:
      - {kind: send_event, to: same, event: {type: toast, text: You stayed off the field. Walk to jail.}}
      - {kind: set_state, target: same, key: jailed, value: true}

  - id: warn
    when: {kind: left_zone, who: any, zoneId: field}
    do: [{kind: send_event, to: same, event: {type: toast, text: Get back on the field!}}]

  # It comes before `take`, since a flag reaches its carrier only after that tick's rules.
  - id: has_no_flag
    when:
      kind: compare
      who: {where: {key: carrier, value: true}}
      left: &prizes_held {countItems: {kind: {ref: same.team.state.prize}, heldBy: same}}
      right: 0
    do: [{kind: set_state, target: same, key: carrier, value: false}]

  - id: take
    when: {kind: interaction, verb: take}
    do:
      - {kind: set_state, target: same, key: carrier, value: true}
      - {kind: send_event, to: any, event: {type: toast, text: "{player} has the {other}!"}}

  # The host can hand out a flag, take one away, or move its carrier to the team that owns it.
  - id: own_flag
    when:
      kind: and
      children:
        - {kind: each_zone, zoneTag: base}
        - {kind: has_item, who: any, itemKind: {ref: zone.state.flag}}
        - {kind: compare, left: {ref: zone.id}, right: {ref: same.team.state.base}}
    do:
      - {kind: destroy_item, heldBy: same, itemKind: {ref: zone.state.flag}}
      - {kind: send_event, to: any, event: {type: toast, text: "{player} cannot carry their own flag. It is back at its base."}}

  - id: has_flag
    when: {kind: has_item, who: {where: {key: carrier, op: ne, value: true}}, itemKind: {ref: same.team.state.prize}}
    do: [{kind: set_state, target: same, key: carrier, value: true}]

  # They start afresh, or a raider would become a defender on the spot.
  - id: changed_team
    when: {kind: event, name: player_changed_team}
    do:
      - {kind: set_state, target: same, key: jailed, value: false}
      - {kind: set_state, target: same, key: safe, value: true}

  # Locking the phone is no way to keep a flag.
  - id: lose_flag
    when:
      kind: and
      children:
        - {kind: has_item, who: any, itemKind: {ref: same.team.state.prize}}
        - kind: or
          children:
            - {kind: state_equals, who: same, key: jailed, value: true}
            - {kind: state_equals, who: same, key: player.stale, value: true}
    do:
      - {kind: destroy_item, heldBy: same}
      - {kind: set_state, target: same, key: carrier, value: false}
      - {kind: send_event, to: any, event: {type: toast, text: "{player} lost the flag. It is back at its base."}}

  - id: carrier_left
    when:
      kind: and
      children: [{kind: event, name: player_left}, {kind: state_equals, who: same, key: carrier, value: true}]
    do:
      - {kind: destroy_item, inWorld: true, itemKind: {ref: same.team.state.prize}}
      - {kind: set_state, target: same, key: carrier, value: false}

  - id: capture
    when:
      kind: and
      children:
        - {kind: has_item, who: any, itemKind: {ref: same.team.state.prize}}
        - {kind: in_zone, who: same, zoneId: {ref: same.team.state.base}}
    do:
      - {kind: destroy_item, heldBy: same}
      - {kind: set_state, target: same, key: carrier, value: false}
      - {kind: increment_state, target: {team: same}, key: flags}
      - {kind: send_event, to: any, event: {type: toast, text: "{player} scores for {same.team.name}!"}}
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
        - {kind: in_zone, who: {where: [*free, *playing]}, zoneId: {ref: same.team.state.jail}}
        - kind: compare
          left:
            count:
              who: &prisoners
                where:
                  - {key: teamId, value: {ref: same.teamId}}
                  - {key: jailed, value: true}
                  - {key: player.inZone, value: {ref: same.team.state.jail}}
          op: gt
          right: 0
    do:
      - {kind: send_event, to: any, event: {type: toast, text: "Jailbreak! {player} has freed {same.team.name}."}}
      - kind: for_each
        who: *prisoners
        do:
          - {kind: set_state, target: other, key: jailed, value: false}
          - {kind: set_state, target: other, key: safe, value: true}

  - id: serving
    when: {kind: state_equals, who: {where: {key: player.inZone, value: {ref: other.team.state.jail}}}, key: jailed, value: true}
    do: [{kind: increment_state, target: same, key: servedMs, by: 1000}]

  - id: time_served
    when: {kind: compare, who: {where: {key: jailed, value: true}}, left: {ref: same.state.servedMs}, op: gt, right: {option: jailMs}}
    do:
      - {kind: set_state, target: same, key: jailed, value: false}
      - {kind: set_state, target: same, key: safe, value: true}
      - {kind: send_event, to: same, event: {type: toast, text: You have served your time. Go home.}}

  - id: sentence_over
    when: {kind: state_equals, who: {where: {key: servedMs, op: gt, value: 0}}, key: jailed, value: false}
    do: [{kind: set_state, target: same, key: servedMs, value: 0}]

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
          children: [{kind: state_equals, key: jailed, value: true}, {kind: go_to, zoneId: {ref: same.team.state.jail}}]
        - &go_home
          kind: sequence
          children:
            - {kind: selector, children: [{kind: state_equals, key: safe, value: true}, {kind: state_equals, key: carrier, value: true}]}
            - {kind: go_to, zoneId: {ref: same.team.state.base}}
        - {kind: go_to, itemKind: {ref: same.team.state.prize}}
        - &defend {kind: chase_nearest, where: [&rival {key: teamId, op: ne, value: {ref: same.teamId}}, *free, *playing, *in_my_half]}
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
    - {when: {key: jailed, value: true}, color: "#78716c"}

objectives:
  - when: [{key: jailed, value: true}, {key: player.inZone, value: {ref: same.team.state.jail}}]
    text: You are in jail. Wait here for a teammate, or to serve your time.
    navigation: &to_jail {target: {kind: zone, zoneId: {ref: same.team.state.jail}}, mode: required}
  - when: {key: jailed, value: true}
    text: You were caught. Walk to jail.
    navigation: *to_jail
  - when: {key: safe, value: true}
    text: Go to your own half. Nobody can tag you on the way.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.half}}, mode: required}
  - when: {left: *prizes_held, op: gt, right: 0}
    text: You have the flag! Run it to your base.
    navigation: {target: {kind: zone, zoneId: {ref: same.team.state.base}}}
  - when: [*in_my_half, {left: {count: {where: &thief [*rival, {key: carrier, value: true}, *in_my_half]}}, op: gt, right: 0}]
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
  - {when: {key: jailed, value: true}, label: Time to serve, value: {max: [0, {sub: [{option: jailMs}, {ref: same.state.servedMs}]}]}, format: time}
