name: a checkpoint counts once for each team, and a hint comes off its points
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [0, 110]}, {name: Cy, at: [0, 110], team: foxes}]
steps:
  - start
  - {act: {who: Ann, verb: check_in, answer: elm}, refused: wrong_answer}
  - act: {who: Ann, verb: check_in, answer: "An Oak!"}
  - act: {who: Cy, verb: check_in, answer: oak}
  - act: {who: Bob, verb: hint}
  - tick: 1
  - expect: {players.Ann.offers: [], players.Bob.offers: [check_in]}
  - act: {who: Bob, verb: check_in, answer: oak}
  - tick: 1
  - expect: {scores.foxes: 10, scores.otters: 5, players.Cy.punches: [one], players.Cy.hud.Checkpoints: 1}
---
name: one point is announced in the singular
options: {points: 1}
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, answer: oak}
  - tick: 1
  - expect: {players.Ann.toasts: ["Ann solved Trees: 1 point!"]}
---
name: a team that has done every checkpoint finishes, and wins although it has gone home
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, answer: oak}
  - tick: 1
  - move: {Ann: [105, 34]}
  - act: {who: Ann, verb: check_in, answer: "6"}
  - tick: 1
  - {act: {who: Ann, verb: check_in, answer: "8"}, refused: no_attempts}
  - move: {Ann: [65, -89]}
  - act: {who: Ann, verb: check_in, answer: "7,5"}
  - tick: 1
  - move: {Ann: [-65, -89]}
  - act: {who: Ann, verb: check_in, answer: Tadpole}
  - tick: 1
  - move: {Ann: [-105, 34]}
  - act: {who: Ann, verb: check_in, answer: East}
  - tick: 1
  - expect:
      scores.foxes: 50
      players.Ann.finished: true
      players.Ann.x: null
      players.Ann.objective: Your team has finished, with 50 points in 0:05. Go back to your host.
      game.status: started
  - leave: Ann
  - tick: 2
  - end
  - expect: {scores.foxes: 50, game.winners: [Ann]}
---
name: the game ends when the last team finishes
players: [{name: Ann, at: [0, 110]}]
steps:
  - start
  - act: {who: Ann, verb: check_in, answer: oak}
  - tick: 1
  - move: {Ann: [65, -89]}
  - act: {who: Ann, verb: check_in, answer: "8"}
  - tick: 1
  - move: {Ann: [-65, -89]}
  - act: {who: Ann, verb: check_in, answer: tadpole}
  - tick: 1
  - move: {Ann: [-105, 34]}
  - act: {who: Ann, verb: check_in, answer: East}
  - tick: 1
  - move: {Ann: [105, 34]}
  - act: {who: Ann, verb: check_in, answer: "10"}
  - tick: 1
  - expect: {game.endReason: Every team has finished, game.winners: [Ann]}
---
name: with staggered starts each team has the full time, and a tie goes to the quicker on its own clock
options: {gameSeconds: 120, staggerMs: 60000}
players: [{name: Ann, at: [0, 110]}, {name: Bob, at: [0, 110]}]
steps:
  - start
  - tick: 30
  - expect: {game.remainingMs: 150000, players.Bob.hud.You start in: 30000, players.Ann.hud.Your time left: 90000}
  - {act: {who: Bob, verb: check_in, answer: oak}, refused: not_eligible}
  - act: {who: Ann, verb: check_in, answer: oak}
  - tick: 40
  - act: {who: Bob, verb: check_in, answer: oak}
  - tick: 50
  - move: {Ann: [-105, 34]}
  - {act: {who: Ann, verb: check_in, answer: East}, refused: not_eligible}
  - expect: {players.Ann.objective: Your time is up. Go back to your host., players.Ann.x: -105}
  - tick: 60
  - expect: {game.endReason: countdown, scores.foxes: 10, scores.otters: 10, game.winners: [Bob]}
---
name: an answer given without a signal counts when it arrives, even after the end
players: [{name: Ann, at: [0, 80]}]
steps:
  - start
  - offline: Ann
  - tick: 10
  - move: {Ann: [0, 110]}
  - act: {who: Ann, verb: check_in, answer: oak}
  - tick: 100
  - end
  - expect: {scores.foxes: 0}
  - online: Ann
  - expect: {scores.foxes: 10, game.winners: [Ann]}
