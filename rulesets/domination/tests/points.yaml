name: a point is captured by one press and a wait, earns while empty, and wins the game
options: {target: 10}
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 105]}]
steps:
  - start
  - act: {who: Ann, verb: capture}
  - tick: 14
  - expect: {zones.bravo.state.owner: null, players.Ann.holds: [capture], players.Bob.sees: []}
  - tick: 1
  - expect: {zones.bravo.state.owner: red, players.Bob.toasts: [Red took Bravo.], players.Ann.reasons.capture: Bravo is yours.}
  - move: {Ann: [0, -60]}
  - tick: 45
  - expect: {game.endReason: The winning score is reached, game.winners: [Ann]}
---
name: a hit in the last second stops a capture, and the owners had been warned
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - correct: {kind: set_state, target: {zone: bravo}, key: owner, value: blue}
  - act: {who: Ann, verb: capture}
  - tick: 14
  - act: {who: Ann, verb: hit}
  - tick: 1
  - expect: {zones.bravo.state.owner: blue, players.Bob.toasts: [Bravo is being captured!], players.Ann.offers: []}
---
name: the first of two rivals to finish stops the other, who must start again
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Bob, verb: capture}
  - tick: 1
  - act: {who: Ann, verb: capture}
  - tick: 20
  - expect: {zones.bravo.state.owner: blue, players.Ann.notices: [Capture stopped. Bravo has just been taken.]}
  - act: {who: Ann, verb: capture}
  - tick: 15
  - expect: {zones.bravo.state.owner: red}
---
name: a trooper captures every point by itself, and its team leads when time runs out
options: {gameSeconds: 300}
players: [{name: Ann, at: [0, -105]}]
steps:
  - bots: {class: trooper}
  - start
  - tick: 300
  - expect: {fired.captured: 3, game.endReason: countdown, game.winners: [Trooper 1]}
---
name: locking the phone stops a capture
players: [{name: Ann, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: capture}
  - silent: Ann
  - tick: 20
  - expect: {zones.bravo.state.owner: null, players.Ann.notices: [Capture stopped. Your phone went silent. Keep its screen on.]}
