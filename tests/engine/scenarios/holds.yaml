name: a hold counts after its time, waits out a pause, and leaves other holds to wait
ruleset: {extends: chores}
players: [{name: Ann, at: [100, 0]}, {name: Bob, at: [100, 0], state: {ill: true}}]
steps:
  - start
  - act: {who: Ann, verb: dig}
  - {act: {who: Ann, verb: dig}, refused: busy}
  - {act: {who: Ann, verb: heal}, refused: busy}
  - tick: 2
  - pause
  - resume
  - expect: {fired.dug: 0, players.Ann.holds: [dig], players.Bob.holds: [], players.Ann.state.began: dig}
  - tick: 1
  - expect: {zones.pond.state.by: Ann, players.Ann.holds: [], fired.broke: 0}
  - {act: {who: Ann, verb: dig}, refused: cooldown}
---
name: each way of breaking a hold gives its reason, and starts no cooldown
ruleset: {extends: chores, gps: {staleMs: 2000}}
players: [{name: Ann, at: [100, 0]}]
steps:
  - start
  - act: {who: Ann, verb: dig}
  - move: {Ann: [-100, 0]}
  - tick: 1
  - expect: {players.Ann.state.why: out_of_range, players.Ann.notices: [Dig stopped. You left the area.]}
  - act: {who: Ann, verb: dig}
  - cancel: Ann
  - {cancel: Ann, refused: no_claim}
  - tick: 1
  - expect: {players.Ann.state.why: cancelled}
  - act: {who: Ann, verb: dig}
  - silent: Ann
  - tick: 3
  - expect: {players.Ann.state.why: stale, fired.dug: 0}
---
name: a hold breaks on the tick on which a rule makes its filter fail
ruleset: {extends: chores}
players: [{name: Ann, at: [100, 0]}]
steps:
  - start
  - act: {who: Ann, verb: dig}
  - act: {who: Ann, verb: sicken}
  - tick: 1
  - expect: {players.Ann.holds: [], players.Ann.notices: [Dig stopped. You are ill.]}
  - tick: 1
  - expect: {players.Ann.state.why: not_eligible}
---
name: of two holds that end together on one target, the second is broken if the first leaves nothing to do
ruleset: {extends: chores}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}, {name: Cy, at: [5, 0], state: {ill: true}}]
steps:
  - start
  - act: {who: Ann, verb: heal}
  - act: {who: Bob, verb: heal}
  - expect: {players.Cy.holds: [heal, heal]}
  - tick: 3
  - expect: {fired.healed: 1, players.Ann.state.why: null, players.Bob.state.why: bad_target}
---
name: an item goes to whoever began first
ruleset: {extends: chores}
players: [{name: Ann, at: [0, 50]}, {name: Bob, at: [0, 50]}]
steps:
  - start
  - act: {who: Bob, verb: lift}
  - act: {who: Ann, verb: lift}
  - tick: 2
  - expect: {players.Bob.inventory: [crown], players.Ann.notices: [Lift stopped. Someone got there first.]}
---
name: a hold breaks when its target walks off or leaves, and when its player leaves
ruleset: {extends: chores}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0], state: {ill: true}}, {name: Cy, at: [0, 0], state: {ill: true}}]
steps:
  - start
  - act: {who: Ann, verb: heal, target: Bob}
  - move: {Bob: [0, 11]}
  - tick: 1
  - expect: {players.Ann.state.why: out_of_range}
  - move: {Bob: [0, 0]}
  - act: {who: Ann, verb: heal, target: Bob}
  - leave: Bob
  - tick: 1
  - expect: {players.Ann.state.why: bad_target}
  - act: {who: Ann, verb: heal, target: Cy}
  - leave: Ann
  - tick: 3
  - expect: {fired.broke: 3, fired.healed: 0, players.Cy.holds: []}
---
name: undoing the press takes back what its hold did, and the host counts a held verb at once
ruleset: {extends: chores}
players: [{name: Ann, at: [100, 0]}]
steps:
  - start
  - {act: {who: Ann, verb: dig}, label: press}
  - tick: 5
  - undo: press
  - expect: {zones.pond.state.by: null}
  - correct: {kind: interact, target: Ann, verb: dig}
  - expect: {zones.pond.state.by: Ann}
---
name: an automatic hold counts from when all its filters hold, and cannot be cancelled
ruleset:
  extends: park
  interactions: [{verb: soak, target: zone, zoneId: pond, trigger: auto, holdMs: 3000, initiatorFilters: same.state.ready}]
  rules: [{id: soaked, when: {kind: interaction, verb: soak}, do: same.state.ready = false}]
players: [{name: Ann, at: [100, 0]}]
steps:
  - start
  - tick: 10
  - correct: {kind: set_state, target: Ann, key: ready, value: true}
  - tick: 3
  - {cancel: Ann, refused: no_claim}
  - expect: {fired.soaked: 0, players.Ann.holds: [soak]}
  - tick: 1
  - expect: {fired.soaked: 1, players.Ann.holds: []}
---
name: a hidden player's hold is not shown to its target, who is asked only when it ends
ruleset:
  extends: park
  visibility: [{visible: false}]
  interactions: [{verb: rob, holdMs: 2000, confirm: mutual}]
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [5, 0]}]
steps:
  - start
  - act: {who: Ann, verb: rob}
  - tick: 1
  - expect: {players.Ann.holds: [rob], players.Bob.holds: [], players.Bob.askedBy: []}
  - tick: 1
  - expect: {players.Bob.askedBy: [Ann]}
---
name: a hold does not outlast its step
ruleset:
  extends: park
  interactions: [{verb: think, target: self, holdMs: 5000}]
  rounds: [{id: only, entities: players, steps: [{id: ponder, verbs: [think], timeoutMs: 3000}]}]
players: [{name: Ann}]
steps:
  - start
  - act: {who: Ann, verb: think}
  - tick: 3
  - expect: {players.Ann.notices: [Your time ran out., Think stopped. That step of your turn is over.]}
