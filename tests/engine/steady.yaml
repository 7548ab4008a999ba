# Displays that read only state, and rules that change each sort of state with no input.
name: Steady
version: 1
map:
  zones:
    - {id: field, placeable: true, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 200}]}
    - {id: hill, shapes: [{kind: circle, center: {x: 10, y: 0}, radius: 10}]}
teams: [{id: red}, {id: blue}]
publicState: [flag]
scoring: {key: n, by: player}
interactions:
  - {verb: wave, initiatorFilters: {formula: same.state.n == 2, refusal: "Not at {game.state.n}"}, cooldownMs: 3000}
rules:
  - {id: wave, when: {kind: interaction, verb: wave}, do: other.state.n += 1}
  - {id: own, if: "same.id and random(1, 6) == 1", do: ["same.state.n = random(0, 3)", "same.state.flag = if(same.state.flag == 1, true, 1)"]}
  - {id: side, if: "same.id and random(1, 40) == 1", do: "same.teamId = if(same.teamId == 'red', 'blue', 'red')"}
  - {id: game, when: {kind: tick, everyMs: 11000}, do: game.state.n += 1}
  - {id: team, when: {kind: tick, everyMs: 13000}, do: teams.red.state.n += 1}
  - {id: zone, when: {kind: tick, everyMs: 7000}, do: zones.hill.state.n += 1}
  - {id: kept, when: {kind: entered_zone, zoneId: hill}, do: zone.teamState.n += 1}
theme:
  playerMarkers: [{when: other.stale, color: gray}, {when: other.state.n > game.state.n, color: gold}]
  playerHeadings: {others: [{when: other.state.n == 1, visible: true}]}
  zones: [{zoneId: hill, label: "{zone.state.n} {zone.teamState.n} {same.state.n}"}]
objectives:
  - {when: same.state.n == 0, text: "Rest, {same.team.name}"}
  - {when: same.state.n == 1, text: Go, navigation: {target: {kind: zone, zoneId: hill}}}
  - {when: same.state.n == 2, text: "It is {game.elapsedMs}"}
  - {when: {key: player.inZone, value: hill}, text: Stay}
hud: [{label: Team, value: {formula: same.team.state.n + game.state.n}}]
