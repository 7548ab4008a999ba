name: a teammate frees those who are in jail, but not those still on their way
players:
  - {name: Ann, at: [-5, 0], team: red}
  - {name: Bob, at: [-5, 0], team: red, state: {jailed: true, safe: false}}
  - {name: Cy, at: [-5, 0], team: red, state: {jailed: true, safe: false}}
steps:
  - start
  - tick: 1
  - move: {Ann: [80, -45], Bob: [80, -40]}
  - tick: 1
  - expect: {players.Bob.state.jailed: false, players.Bob.state.safe: true, players.Cy.state.jailed: true}
  - move: {Bob: [-1, 0]}
  - tick: 1
  - expect: {players.Bob.state.safe: false}
---
name: staying off the field means jail, and time in jail ends it
options: {jailMs: 20000}
players: [{name: Ann, at: [-5, 0]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [-5, 90]}
  - tick: 16
  - expect: {players.Ann.objective: You were caught. Walk to jail.}
  - move: {Ann: [80, -45]}
  - tick: 5
  - expect: {players.Ann.hud.Time to serve: 15000}
  - tick: 15
  - expect: {players.Ann.state.jailed: true}
  - tick: 1
  - expect: {players.Ann.state.jailed: false, players.Ann.state.servedMs: 0}
---
name: a raider bot scores by itself
options: {captures: 1}
players: [{name: Ann, at: [-60, 60]}]
steps:
  - bots: {class: raider}
  - start
  - tick: 300
  - expect: {game.winners: [Raider 1]}
---
name: a variant that gives only forMs sets the time in jail
ruleset: {extends: capture_the_flag, rules: [{id: time_served, when: {forMs: 5000}}]}
players: [{name: Ann, at: [80, -45], state: {jailed: true, safe: false}}]
steps:
  - start
  - tick: 5
  - expect: {players.Ann.state.jailed: true}
  - tick: 1
  - expect: {players.Ann.state.jailed: false}
