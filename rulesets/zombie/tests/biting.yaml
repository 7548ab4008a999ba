name: nobody is a zombie until the head start is over, and then one is
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [2, 0]}, {name: Cy, at: [4, 0]}]
steps:
  - start
  - tick: 29
  - expect: {count.zombie: 0, players.Ann.offers: [], players.Ann.hud.Outbreak in: 1000}
  - tick: 1
  - expect: {count.zombie: 1, count.stunned: 1}
---
name: a bite turns a human, who must wait before biting
options: {closeCalls: false}
players: [{name: Ann, at: [0, 0], state: {zombie: true}}, {name: Bob, at: [5, 0]}, {name: Cy, at: [12, 0]}]
steps:
  - start
  - tick: 16
  - act: {who: Ann, verb: bite, target: Cy}
    refused: out_of_range
  - act: {who: Ann, verb: bite}
  - tick: 1
  - expect: {players.Bob.state.zombie: true, scores.Ann: 1, players.Cy.hud.Humans: 1}
  - act: {who: Bob, verb: bite}
    refused: not_eligible
  - tick: 15
  - expect: {players.Bob.offers: [bite]}
---
name: a vaccine stops one bite and stuns the zombie
players: [{name: Ann, at: [200, 0], state: {zombie: true}}]
steps:
  - bots: {class: walker}
  - start
  - tick: 120
  - expect: {players.Walker 1.inventory: [vaccine]}
  - move: {Ann: [0, 0], Walker 1: [5, 0]}
  - act: {who: Ann, verb: bite}
  - tick: 1
  - expect:
      players.Walker 1.state.zombie: false
      players.Walker 1.inventory: []
      players.Ann.toasts: [Walker 1 had a vaccine. You are stunned!]
      players.Ann.state.stunned: true
---
name: zombies see a distant human only where they were at the last half minute
players: [{name: Ann, at: [0, 0], state: {zombie: true}}, {name: Bob, at: [60, 0]}]
steps:
  - start
  - tick: 30
  - move: {Bob: [0, 60]}
  - tick: 5
  - expect: {players.Ann.sees.Bob: [60, 0], players.Bob.sees.Ann: [0, 0]}
  - move: {Bob: [0, 20]}
  - expect: {players.Ann.sees.Bob: [0, 20]}
---
name: thirty seconds off the field, or with a dark phone, turns a human
players:
  - {name: Ann, at: [0, 0], state: {zombie: true}}
  - {name: Bob, at: [150, 0]}
  - {name: Cy, at: [-60, 0]}
  - {name: Di, at: [60, 0]}
steps:
  - start
  - silent: Cy
  - tick: 55
  - expect: {count.zombie: 1, players.Bob.objective: Get on the field., players.Bob.hud.Time away: 26000}
  - tick: 10
  - expect: {players.Bob.state.zombie: true, players.Cy.state.zombie: true, players.Di.state.zombie: false}
