name: a cured player has a new code and does not starve, and a turned one does
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - expect: {players.Ann.code: SK4R-UGGM}
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - tick: 5
  - correct: {kind: set_team, target: Ann, teamId: humans}
  - correct: {kind: set_team, target: Bob, teamId: zombies}
  - tick: 1
  - expect: {players.Ann.hud: [Humans, Zombies], players.Bob.hud.Starving in: 172800000}
  - {act: {who: Oz, verb: tag, answer: SK4R-UGGM}, refused: wrong_code}
---
name: undoing a tag also takes back the victim's own
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - {act: {who: Oz, verb: tag, codeOf: Ann}, label: unfair}
  - tick: 1
  - act: {who: Ann, verb: tag, codeOf: Bob}
  - tick: 1
  - undo: unfair
  - expect: {players.Ann.teamId: humans, players.Bob.teamId: humans}
---
name: a latecomer is human, and a first zombie who leaves is replaced
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 5
  - join: {name: Di}
  - expect: {players.Di.teamId: humans}
  - leave: Oz
  - tick: 400
  - expect: {game.status: started, fired.outbreak: 2, fired.rise: 2}
---
name: a zombie who sits out comes back well fed
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 20
  - bench: Oz
  - tick: 20
  - unbench: Oz
  - tick: 1
  - expect: {players.Oz.hud.Starving in: 172800000}
