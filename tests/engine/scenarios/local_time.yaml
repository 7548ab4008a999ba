name: the time of day runs on with game time, over midnight and into a new week
ruleset:
  name: Clock
  version: 1
  map: {zones: []}
  hud:
    - {label: Time, value: {ref: game.timeOfDay}}
    - {label: Hour, value: {ref: game.hour}}
    - {label: Day, value: {ref: game.weekday}}
players: [{name: Ann}]
steps:
  - start
  - expect: {players.Ann.hud.Hour: 12, players.Ann.hud.Day: monday}
  - tick: 5
  - time: Sunday 23:59:58
  - tick: 1
  - expect: {players.Ann.hud.Time: 86399000, players.Ann.hud.Hour: 23, players.Ann.hud.Day: sunday}
  - tick: 1
  - expect: {players.Ann.hud.Time: 0, players.Ann.hud.Hour: 0, players.Ann.hud.Day: monday}
  - time: "7:30"
  - expect: {game.hour: 7, game.weekday: monday, game.elapsedMs: 7000}
