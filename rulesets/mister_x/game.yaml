name: Mister X
version: 1

catalog:
  abstract: One player slips away, and is sighted every few minutes. The rest close in with radar and thermometer questions.
  players: 3-15
  category: hiding
  icon: {type: mdi, value: hat-fedora, color: "#4c2a85"}

briefing: |
  One of you is Mister X, and gets a head start while the detectives wait at the Yard.
  Every {options.sightingMs:time}, the detectives see where Mister X is at that moment. Mister X sees them all the time.
  The detectives share their questions, {options.questions} in all. Radar asks whether Mister X is within some distance of you.
  For a thermometer, press and walk 50 m, and learn whether you got warmer. Grey ground is where Mister X was not.
  Mister X plays tickets, and for each question draws two more and keeps one. A black ticket hides the next sighting.
  To win, a detective touches Mister X and then presses Catch. If you are touched, stop and look at your phone.
  Mister X wins by lasting until time runs out, and loses by leaving the area or going dark for a minute.
  Walk at roads, and cross only where it is safe.

options:
  - {id: gameSeconds, label: Length of the game, type: number, unit: minutes, default: 1200, min: 360, max: 10800, step: 60}
  - {id: headStartMs, label: Head start, type: number, unit: seconds, default: 120000, min: 10000, max: 300000, step: 10000}
  - {id: sightingMs, label: Time between sightings, type: number, unit: seconds, default: 120000, min: 30000, max: 900000, step: 30000}
  - {id: questions, label: Questions for the detectives, type: number, whole: true, default: 6, min: 0, max: 30, step: 1}
  - {id: blackTickets, label: Black tickets at the start, type: number, whole: true, default: 1, min: 0, max: 4, step: 1}
  - {id: closeCalls, label: Ask Mister X when GPS cannot tell, type: boolean, default: true}

minPlayers: 1
countdownSeconds: {option: gameSeconds}
gps: {holdOnOutage: true}

teams:
  - {id: detectives, name: Detectives, color: "#2563eb", state: {questions: {option: questions}, nextQuestionMs: 0}}
  - {id: x, name: Mister X, color: "#7c3aed", state: {hidden: false}}
teamAssignment: {humanTeamId: detectives}
gameState: {nextSightingMs: {option: headStartMs}}
stateLimits: {questions: {type: number, whole: true, min: 0}}
winners: [{byTeam: x}, any]

map:
  zones:
    - id: area
      name: Area
      placeable: true
      required: true
      shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 300}]
      zones:
        - {id: yard, name: The Yard, teamId: detectives, required: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 20}]}

phases:
  - {id: head_start, name: Head start}
  - {id: hunt, name: The hunt, afterMs: {option: headStartMs}}

visibility:
  - {teamRelation: different, target: other.teamId == 'x', visible: false}

decks:
  - id: tickets
    name: Tickets
    hands: team
    cards:
      - {id: black, name: Black ticket, count: 4, text: The next sighting shows nothing.}
      - {id: taxi, name: Taxi ticket, count: 5, text: The next sighting comes 30 seconds later., state: {delayMs: 30000}}
      - {id: bus, name: Bus ticket, count: 3, text: The next sighting comes a minute later., state: {delayMs: 60000}}
      - {id: underground, name: Underground ticket, count: 3, text: No question can be asked for 3 minutes.}

interactions:
  - verb: catch
    label: Catch
    phases: hunt
    teamRelation: different
    cooldownMs: 5000
    closeCall: {enabled: {option: closeCalls}}
    initiatorFilters: same.teamId == 'detectives'
  - verb: radar
    label: Radar
    target: self
    phases: hunt
    params:
      - id: meters
        label: Is Mister X this close to you?
        type: choice
        choices: [{value: 50, label: 50 m}, {value: 100, label: 100 m}, {value: 200, label: 200 m}]
    # `&mayAsk` gives a name to what follows it, and `*mayAsk` further down stands for the same thing again.
    initiatorFilters: &mayAsk
      - same.teamId == 'detectives' and same.team.state.questions > 0
      - {formula: not same.state.from, refusal: Finish your thermometer}
      - {formula: "inZone(same, 'area')", refusal: Get inside the area}
      - {formula: "inZone(game.state.x, 'area')", refusal: Mister X is missing}
      - formula: game.elapsedMs >= same.team.state.nextQuestionMs
        refusal: "Wait {= same.team.state.nextQuestionMs - game.elapsedMs:time}"
  - verb: thermometer
    label: Thermometer
    target: self
    phases: hunt
    prompt: Walk 50 m in any direction, and learn whether that took you closer to Mister X.
    initiatorFilters: *mayAsk
  - verb: keep
    label: Keep ticket
    target: self
    params: [{id: ticket, label: Keep one ticket, type: choice, from: drawn, deck: tickets}]
  - verb: play
    label: Play ticket
    target: self
    params:
      - id: ticket
        label: Which ticket?
        type: choice
        from: hand
        deck: tickets
        where: params.ticket != 'black' or not same.team.state.hidden

rules:
  # Unless the host has put someone on that team, or added the bot.
  - id: pick_x
    phases: head_start
    if: count(other.teamId == 'x') == 0 and count() >= 2
    do: {kind: assign_state_random, do: other.teamId = 'x'}

  - id: new_x
    if: same.teamId == 'x' and players[game.state.x].teamId != 'x'
    do:
      - game.state.x = same.id
      - {kind: tell, to: any, text: "{player} is Mister X."}

  - id: first_tickets
    once: true
    if: same.teamId == 'x'
    do: {kind: draw_cards, deck: tickets, to: same, card: black, count: {option: blackTickets}}

  - id: catch
    when: {kind: interaction, verb: catch}
    do:
      - {kind: tell, to: any, text: "{player} caught Mister X!"}
      - {kind: end_game, winner: {byTeam: detectives}, reason: Mister X was caught}

  - id: delay
    when: {kind: interaction, verb: play}
    if: params.ticket.state.delayMs
    do:
      - game.state.nextSightingMs += params.ticket.state.delayMs
      - {kind: tell, to: any, text: "{params.ticket.name}! {params.ticket.text}"}

  - id: underground
    when: {kind: interaction, verb: play}
    if: params.ticket == 'underground'
    do:
      - teams.detectives.state.nextQuestionMs = max(game.elapsedMs, teams.detectives.state.nextQuestionMs) + 3min
      - {kind: tell, to: any, text: "{params.ticket.name}! {params.ticket.text}"}

  # The detectives learn of this one only when the sighting is due.
  - id: black
    when: {kind: interaction, verb: play}
    if: params.ticket == 'black'
    do: teams.x.state.hidden = true

  - id: sighting
    if: game.elapsedMs >= game.state.nextSightingMs
    do:
      - kind: if
        when: teams.x.state.hidden
        do: {kind: tell, to: any, text: Mister X used a black ticket. There is no sighting this time.}
        else:
          - {kind: reveal, who: {byTeam: x}, to: any, live: false, trail: 3}
          - {kind: remove_zone, zoneTag: ruled_out}
          - {kind: tell, to: any, text: Mister X has been sighted!}
      - teams.x.state.hidden = false
      - game.state.nextSightingMs = game.elapsedMs + options.sightingMs

  - id: radar
    when: {kind: interaction, verb: radar}
    do:
      - &pay same.team.state.questions -= 1
      - &wait same.team.state.nextQuestionMs = game.elapsedMs + 30s
      - game.state.yes = distance(same, game.state.x) <= params.meters
      - {kind: make_zone, at: same, radius: {ref: params.meters}, outside: {ref: game.state.yes}, tags: ruled_out, color: slategray, forMs: 120000}
      - kind: if
        when: game.state.yes
        do: {kind: tell, to: any, text: "Radar: Mister X is within {params.meters} m of {player}."}
        else: {kind: tell, to: any, text: "Radar: Mister X is not within {params.meters} m of {player}."}
      - &draw {kind: draw_cards, deck: tickets, to: {byTeam: x}, count: 2, keep: 1}

  - id: thermometer_start
    when: {kind: interaction, verb: thermometer}
    do: [*pay, *wait, same.state.from = position(same)]

  - id: thermometer_end
    if: same.teamId == 'detectives' and distance(same, same.state.from) >= 50 and inZone(game.state.x, 'area')
    do:
      - game.state.yes = distance(same, game.state.x) < distance(same.state.from, game.state.x)
      - {kind: make_zone, at: same, closerThan: {ref: same.state.from}, outside: {ref: game.state.yes}, tags: ruled_out, color: slategray, forMs: 120000}
      - kind: if
        when: game.state.yes
        do: {kind: tell, to: any, text: "Thermometer: {player} got warmer."}
        else: {kind: tell, to: any, text: "Thermometer: {player} got colder."}
      - same.state.from = null
      - *draw

  # Someone who is outside the area, has locked their phone or has turned off GPS is in no zone.
  - id: missing
    phases: hunt
    if: same.teamId == 'x' and not inZone(same, 'area')
    do: {kind: reveal, who: same, to: any, forMs: 1000}

  - id: forfeit
    phases: hunt
    if: count(other.teamId == 'x' and inZone(other, 'area')) == 0
    forMs: 60000
    do: {kind: end_game, winner: {byTeam: detectives}, reason: Mister X went missing}

bots:
  - id: phantom
    name: Phantom
    description: Plays Mister X, without tickets, so that everyone else can be a detective.
    teamId: x
    speedMps: 1.5
    maxCount: 1
    spawnZoneId: yard
    tunable: &speed [{key: speedMps, label: Speed in m/s, min: 0.5, max: 6, step: 0.5}]
    behavior: {kind: selector, children: [{kind: flee_nearest, where: other.teamId == 'detectives'}, {kind: wander}]}
  - id: constable
    name: Constable
    description: A detective, which heads for the last sighting and asks no questions.
    teamId: detectives
    speedMps: 2
    maxCount: 10
    spawnZoneId: yard
    tunable: *speed
    behavior:
      kind: selector
      children:
        - {kind: sequence, children: [{kind: check, when: game.phase == 'head_start'}, {kind: go_to, zoneId: yard}]}
        - {kind: chase_nearest, where: other.teamId == 'x'}
        - {kind: wander}

objectives:
  - when: same.teamId == 'x' and not inZone(same, 'area')
    text: Get inside the area! Everyone can see you, and in a minute you lose.
    navigation: {target: {kind: zone, zoneId: area}, mode: required}
  - when: same.teamId == 'x' and same.team.state.hidden
    text: You are Mister X. Your black ticket hides the next sighting.
  - when: same.teamId == 'x'
    text: You are Mister X. Keep away from the detectives until time runs out.
  - when: game.phase == 'head_start'
    text: You are a detective. Wait at the Yard until the first sighting.
    navigation: {target: {kind: zone, zoneId: yard}, mode: required}
  - when: same.state.from
    text: "Thermometer: walk {= max(0, ceil(50 - distance(same, same.state.from)))} m further from where you pressed."
  - text: Find Mister X. The arrow points at the last sighting.
    navigation: {target: {kind: player, where: other.teamId == 'x'}}

hud:
  - {label: Next sighting, value: {formula: game.state.nextSightingMs - game.elapsedMs}, format: time}
  - {label: Questions, value: {ref: teams.detectives.state.questions}}
