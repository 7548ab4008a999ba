name: a line course counts its controls in order, the repeated one twice, on the runner's own clock
players: [{name: Ann, at: [0, -100]}, {name: Bob, at: [0, -100]}]
steps:
  - start
  - tick: 60
  - move: {Ann: [-30, -150]}
  - tick: 30
  - move: {Ann: [0, 20]}
  - tick: 10
  - move: {Ann: [-130, -50]}
  - tick: 10
  - move: {Ann: [0, 20]}
  - tick: 10
  - move: {Ann: [-70, 140]}
  - tick: 10
  - move: {Ann: [100, 130]}
  - tick: 10
  - move: {Ann: [140, -40]}
  - tick: 10
  - move: {Ann: [50, -150]}
  - tick: 10
  - expect: {players.Ann.punches: [one, two, three, four], players.Ann.finished: false}
  - move: {Ann: [0, 20]}
  - tick: 10
  - move: {Ann: [140, -40]}
  - tick: 10
  - move: {Ann: [50, -150]}
  - tick: 1
  - expect:
      players.Ann.punches: [one, two, three, four, five, six]
      players.Ann.objective: You finished in 1:31. Your best is 1:31.
      players.Ann.offers: [run_again]
      scores.Ann: 91000
  - leave: Ann
  - tick: 1
  - end
  - expect: {game.winners: [Ann]}
---
name: on a score course a late minute costs points, and the best run counts
options: {course: score, limitMs: 60000}
players: [{name: Ann, at: [-30, -150]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [50, -150]}
  - tick: 10
  - move: {Ann: [100, 130]}
  - tick: 10
  - move: {Ann: [0, 20]}
  - tick: 10
  - move: {Ann: [100, 130]}
  - tick: 10
  - move: {Ann: [-70, 140]}
  - tick: 20
  - move: {Ann: [50, -150]}
  - tick: 1
  - expect: {players.Ann.punches: [four, two, three], players.Ann.state.penalty: 10, scores.Ann: 50}
  - act: {who: Ann, verb: run_again}
  - tick: 1
  - move: {Ann: [-30, -150]}
  - tick: 10
  - move: {Ann: [100, 130]}
  - tick: 10
  - move: {Ann: [50, -150]}
  - tick: 10
  - expect: {players.Ann.objective: "You finished with 30 points, after a penalty of 0. Your best is 50.", scores.Ann: 50}
---
name: a latecomer who gives up stays on the map, has no result, and can start again
players: []
steps:
  - start
  - tick: 5
  - join: {name: Cy, at: [-30, -150]}
  - tick: 1
  - move: {Cy: [-130, -50]}
  - tick: 10
  - act: {who: Cy, verb: give_up}
  - tick: 1
  - move: {Cy: [0, 20]}
  - tick: 10
  - expect: {players.Cy.punches: [one], players.Cy.x: 0, players.Cy.objective: Go to the start. Your clock begins as you leave it.}
  - move: {Cy: [-30, -150]}
  - tick: 10
  - expect: {players.Cy.punches: [], players.Cy.hud.Your time: 0}
  - end
  - expect: {game.winners: []}
---
name: a run with a skipped control keeps its later splits, and counts once the host accepts the control
players: [{name: Ann, at: [-30, -150]}]
steps:
  - start
  - tick: 1
  - expect: {players.Ann.offers: []}
  - move: {Ann: [-130, -50]}
  - tick: 10
  - act: {who: Ann, verb: skip}
  - tick: 1
  - expect: {players.Ann.objective: "Go to control 3, which is 33.", game.log: [Ann skipped control 2]}
  - move: {Ann: [-70, 140]}
  - tick: 10
  - move: {Ann: [100, 130]}
  - tick: 10
  - move: {Ann: [0, 20]}
  - tick: 10
  - act: {who: Ann, verb: accept_skipped, target: two}
    refused: not_eligible
  - move: {Ann: [140, -40]}
  - tick: 10
  - move: {Ann: [50, -150]}
  - tick: 60
  - expect:
      players.Ann.punches: [one, three, four, five, six]
      players.Ann.objective: You finished in 0:52, with 1 skipped. The run counts only if your host accepts it.
      players.Ann.state.best: null
  - correct: {kind: interact, target: Ann, verb: accept_skipped, other: two}
  - expect: {scores.Ann: 52000, players.Ann.objective: You finished in 0:52. Your best is 0:52.}
---
name: a runner who reaches the finish with a control missing is told, and a skip is forgotten in the next run
players: [{name: Ann, at: [-30, -150]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [-130, -50]}
  - tick: 10
  - move: {Ann: [50, -150]}
  - tick: 1
  - expect:
      players.Ann.finished: false
      players.Ann.toasts: [Punched 31 at 0:01, "Not finished: you have punched 1 of the controls. Go to the orange one, or skip it."]
  - act: {who: Ann, verb: skip}
  - tick: 1
  - act: {who: Ann, verb: give_up}
  - tick: 1
  - move: {Ann: [-30, -150]}
  - tick: 10
  - expect: {players.Ann.objective: "Go to control 1, which is 31."}
