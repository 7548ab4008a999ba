name: a tag from too far is refused, and counts after a walk
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [40, 0]}, {name: Cy, at: [-40, 0]}]
steps:
  - start
  - expect: {players.Ann.toasts: ["You're it!"], players.Ann.offers: []}
  - act: {who: Ann, verb: tag, target: Bob}
    refused: out_of_range
  - move: {Ann: [30, 0]}
  - expect: {players.Ann.offers: [tag], players.Bob.offers: []}
  - act: {who: Ann, verb: tag}
  - tick: 1
  - expect:
      players.Bob.state.it: true
      count.it: 1
      players.Bob.color: "#dc2626"
      players.Bob.toasts: ["Ann tagged you. You're it!"]
      players.Cy.toasts: [Bob is it!]
---
name: whoever is tagged counts to three, and can never tag back
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [5, 0]}, {name: Cy, at: [12, 0]}]
steps:
  - start
  - act: {who: Ann, verb: tag, target: Bob}
  - tick: 3
  - act: {who: Bob, verb: tag, target: Cy}
    refused: not_eligible
  - tick: 60
  - act: {who: Bob, verb: tag, target: Ann}
    refused: bad_target
  - act: {who: Bob, verb: tag}
  - tick: 1
  - expect: {players.Cy.state.it: true, count.it: 1}
---
name: between two players, a tag-back is allowed after ten seconds
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [5, 0]}]
steps:
  - start
  - act: {who: Ann, verb: tag}
  - tick: 10
  - act: {who: Bob, verb: tag, target: Ann}
    refused: bad_target
  - tick: 1
  - act: {who: Bob, verb: tag, target: Ann}
  - tick: 1
  - expect: {players.Ann.state.it: true}
---
name: time off the field counts as time being it, after ten seconds' grace
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [50, 0]}]
steps:
  - start
  - tick: 1
  - move: {Bob: [90, 0]}
  - tick: 10
  - expect: {players.Bob.state.itMs: 0, players.Bob.toasts: [Get back on the field!], players.Bob.objective: Get on the field.}
  - tick: 5
  - expect: {players.Bob.state.itMs: 5000}
---
name: the button says why someone who has just been tagged cannot tag, and a runner has none
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [6, 0]}, {name: Cy, at: [60, 0]}]
steps:
  - start
  - correct: {kind: set_state, target: Ann, key: it, value: true}
  - correct: {kind: set_state, target: Bob, key: it, value: false}
  - correct: {kind: set_state, target: Cy, key: it, value: false}
  - act: {who: Ann, verb: tag, target: Bob}
  - tick: 1
  - expect: {players.Bob.reasons.tag: Count to three first., players.Ann.reasons.tag: null}
  - tick: 3
  - expect: {players.Bob.reasons.tag: No tag-backs! Go for someone else.}
