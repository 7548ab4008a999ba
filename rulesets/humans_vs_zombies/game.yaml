name: Humans vs Zombies
version: 1

catalog:
  abstract: A week on campus, with no GPS. A tagged human hands over their code and turns. Zombies who do not feed starve.
  players: 8-300
  category: hiding
  icon: {type: mdi, value: brain, color: "#3f6212"}

briefing: |
  You all start as humans, except for a secret first zombie, who looks human on every phone at first.
  If a zombie touches you, press My code and show it. Once they have scanned or typed it, you are a zombie too.
  A zombie who tags nobody for {options.starveHours} {= if(options.starveHours == 1, 'hour', 'hours')} starves, and is out.
  Tags count from {options.fromHour}:00 to {options.untilHour}:00, and only outdoors. Never chase anyone on a road or stairs.
  If no human is left, the living zombies who tagged someone win. Otherwise the surviving humans do.

options:
  - {id: lengthSeconds, label: Length of the game, type: number, unit: hours, default: 604800, min: 3600, max: 1209600, step: 3600}
  - {id: firstZombies, label: First zombies, type: number, whole: true, default: 1, min: 1, max: 10}
  - {id: secretHours, label: Time for which they are secret, type: number, unit: hours, default: 24, min: 0, max: 72}
  - {id: starveHours, label: Time until a zombie starves, type: number, unit: hours, default: 48, min: 1, max: 336}
  - {id: fromHour, label: Hour at which play begins each day, type: number, whole: true, default: 7, min: 0, max: 12}
  - {id: untilHour, label: Hour at which play stops each day, type: number, whole: true, default: 23, min: 13, max: 24}

minPlayers: 2
countdownSeconds: {option: lengthSeconds}
map: {zones: []}
visibility: [{visible: false}]
gps: {positions: none}

teams:
  - {id: humans, name: Humans, color: "#2563eb"}
  - {id: first, name: First zombies, color: "#a16207", secret: true, appearsAs: humans}
  - {id: zombies, name: Zombies, color: "#4d7c0f"}
  - {id: starved, name: Starved, color: "#57534e"}
teamAssignment: {humanTeamId: humans}

scoring: {key: tags, label: Tags, by: player, unscored: unranked}
winners: [{byTeam: humans}, {where: other.teamId != 'starved' and other.state.tags + other.state.secretTags > 0}]
stateLimits:
  tags: {type: number, whole: true, min: 0}

interactions:
  - verb: tag
    label: Report a tag
    byCode: true
    initiatorFilters:
      - same.teamId == 'first' or same.teamId == 'zombies'
      - {formula: game.hour >= options.fromHour and game.hour < options.untilHour, refusal: "Safe hours, until {options.fromHour}:00"}
    # A first zombie passes this too, because they appear to be human.
    targetFilters: other.teamId == 'humans'

onStart: {kind: emit, name: outbreak}

rules:
  # Those whom the host has put among the first zombies count towards their number.
  - id: outbreak
    when: {kind: event, name: outbreak}
    do:
      kind: assign_state_random
      filters: other.teamId == 'humans'
      count: {formula: "min(options.firstZombies - count(other.teamId == 'first'), count(other.teamId == 'humans') - 1)"}
      do: {kind: set_team, target: other, teamId: first}
      notify: {type: toast, text: You are a first zombie. Tell nobody!}

  - id: first_zombie_gone
    if: game.elapsedMs < options.secretHours * 1h and count(other.teamId != 'humans') == 0
    forMs: 60000
    do: {kind: emit, name: outbreak}

  - id: tag_first_zombie
    when: {kind: interaction, verb: tag}
    if: other.teamId == 'first'
    do: {kind: tell, to: same, text: "{other} is a zombie in secret, so that is no meal. Tell nobody!"}

  - id: tag
    when: {kind: interaction, verb: tag}
    if: other.teamId == 'humans'
    do:
      - {kind: set_team, target: other, teamId: zombies}
      - same.state.fedAtMs = game.elapsedMs
      - same.state.secretTags += 1
      - {kind: tell, to: same, text: "You got {other}. You are fed for {options.starveHours} {= if(options.starveHours == 1, 'hour', 'hours')}."}
      - {kind: tell, to: other, text: "{player} got you. You are a zombie now!"}

  - id: unmask
    if: same.teamId == 'first' and game.elapsedMs >= options.secretHours * 1h
    do:
      - {kind: set_team, target: same, teamId: zombies}
      - {kind: tell, to: any, text: "{player} was a zombie all along!"}

  # A first zombie's tags stay off the scoreboard, which would give them away.
  - id: count_tags
    if: same.state.secretTags > 0 and same.teamId != 'first'
    do: [same.state.tags += same.state.secretTags, same.state.secretTags = 0]

  # These two go by the team alone, so they also follow a moderator's change of team.
  - id: rise
    if: same.state.fedAtMs == null and (same.teamId == 'first' or same.teamId == 'zombies')
    do: same.state.fedAtMs = game.elapsedMs
  - id: rest
    if: same.state.fedAtMs != null and (same.teamId == 'humans' or same.teamId == 'starved')
    do: same.state.fedAtMs = null

  - id: starve
    if: same.state.fedAtMs != null and game.elapsedMs >= same.state.fedAtMs + options.starveHours * 1h
    do:
      - {kind: set_team, target: same, teamId: starved}
      - {kind: tell, to: same, text: You have starved. Thank you for playing!}

  - id: cure
    when: {kind: event, name: player_changed_team}
    if: same.teamId == 'humans'
    do: [{kind: renew_code, target: same}, {kind: tell, to: same, text: "You are human again, with a new code."}]

  - id: sit_out
    when: {kind: event, name: player_left}
    do: same.state.fedAtMs = null

  # The wait gives a moderator time to put a mistake right.
  - id: overrun
    if: count(other.teamId == 'humans') == 0
    forMs: 60000
    do: {kind: end_game, reason: No human is left}
  - id: survived
    if: count(other.teamId == 'first' or other.teamId == 'zombies') == 0
    forMs: 300000
    do: {kind: end_game, reason: No zombie is left}

objectives:
  - {when: same.teamId == 'starved', text: You have starved. Watch how it ends.}
  - {when: game.hour < options.fromHour or game.hour >= options.untilHour, text: "Safe hours. Nobody can be tagged until {options.fromHour}:00."}
  - {when: same.teamId == 'humans', text: "Stay human. If a zombie touches you, show them your code."}
  - {when: same.teamId == 'first', text: "You are a zombie in secret. Touch a human, and ask for their code."}
  - {text: "Touch a human, and ask for their code."}

hud:
  - {label: Humans, value: {formula: count(other.teamId == 'humans')}}
  - {label: Zombies, value: {formula: count(other.teamId == 'zombies' or other.teamId == 'first')}}
  - when: same.state.fedAtMs != null
    label: Starving in
    value: {formula: same.state.fedAtMs + options.starveHours * 1h - game.elapsedMs}
    format: time
