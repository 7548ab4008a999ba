name: the zombies win a minute after the last human turns
players: [{name: Oz, team: first}, {name: Ann}]
steps:
  - start
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - tick: 59
  - expect: {game.status: started}
  - tick: 2
  - expect: {game.endReason: No human is left, game.winners: [Oz]}
---
name: a tag puts off starving, and the humans win once every zombie has starved
options: {starveHours: 1}
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 100
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - tick: 3600
  - expect: {players.Oz.teamId: first, players.Oz.hud.Starving in: 1000}
  - tick: 1
  - expect: {players.Oz.teamId: starved, players.Ann.teamId: starved, players.Ann.offers: []}
  - tick: 301
  - expect: {game.endReason: No zombie is left, game.winners: [Bob, Cy]}
---
name: the surviving humans win when the time is up
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - correct: {kind: clock, addMs: -604790000}
  - tick: 10
  - expect: {game.endReason: countdown, game.winners: [Bob, Cy]}
