name: a wave brings back those at their own base whose phones are on
players:
  - {name: Ann, at: [0, -105], team: red}
  - {name: Bob, at: [0, -105], team: blue}
  - {name: Cy, at: [0, -105], team: red}
steps:
  - start
  - act: {who: Ann, verb: hit}
  - act: {who: Bob, verb: hit}
  - act: {who: Cy, verb: hit}
  - silent: Cy
  - tick: 59
  - expect: {count.down: 3, players.Ann.hud.Next wave: 1000, players.Bob.objective: You are out. Walk to your base.}
  - tick: 1
  - expect: {players.Ann.state.down: false, count.down: 2}
---
name: a medic revives a teammate in time, but not one who has waited too long
options: {bleedMs: 30000}
players:
  - {name: Ann, at: [0, 50], team: red, state: {role: medic}}
  - {name: Bob, at: [0, 0], team: red}
steps:
  - start
  - act: {who: Bob, verb: hit}
  - tick: 1
  - expect: {players.Ann.toasts: [Bob needs a medic.], players.Ann.objective: "Reach your wounded teammate, and press Revive."}
  - move: {Ann: [0, 5]}
  - act: {who: Ann, verb: revive}
  - tick: 9
  - expect: {players.Bob.holds: [revive], players.Bob.state.down: true}
  - tick: 1
  - expect: {players.Bob.state.down: false, zones.bravo.state.owner: null}
  - act: {who: Bob, verb: hit}
  - tick: 32
  - expect: {players.Ann.reasons.revive: It is too late for Bob.}
---
name: roles are chosen at base, within the team's limits, and a leaver frees theirs
options: {medics: 1}
players:
  - {name: Ann, at: [0, -105], team: red}
  - {name: Bob, at: [0, -105], team: red}
  - {name: Cy, at: [0, -105], team: blue}
steps:
  - start
  - {act: {who: Cy, verb: role, params: {role: medic}}, refused: not_eligible}
  - act: {who: Ann, verb: role, params: {role: commander}}
  - act: {who: Bob, verb: role, params: {role: commander}}
  - tick: 1
  - expect: {players.Ann.state.role: commander, players.Bob.state.role: soldier}
  - leave: Ann
  - act: {who: Bob, verb: role, params: {role: commander}}
  - tick: 1
  - expect: {players.Bob.state.role: commander}
---
name: a commander's markers reach their own team, latecomers too, and run out
players:
  - {name: Ann, at: [0, -105], team: red, state: {role: commander}}
  - {name: Bob, at: [0, 105], team: blue}
steps:
  - start
  - act: {who: Ann, verb: mark, params: {what: Attack, where: [0, 0]}}
  - tick: 1
  - act: {who: Ann, verb: mark, params: {what: Defend, where: [-60, -25]}}
  - tick: 1
  - act: {who: Ann, verb: mark, params: {what: Enemy, where: [10, 60]}}
  - join: {name: Cy, team: red}
  - tick: 1
  - expect: {players.Cy.markers: [Defend, Enemy], players.Bob.markers: []}
  - expect: {players.Cy.objective: "Your commander says: Defend here."}
  - tick: 45
  - expect: {players.Cy.markers: [Defend]}
  - tick: 74
  - expect: {players.Cy.markers: [], players.Cy.objective: Capture Bravo.}
