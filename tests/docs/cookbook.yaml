# What the cookbook says of its recipes. Each `ruleset` is named after a recipe's heading.
name: red cannot tag for a minute, and everyone is told when it can
ruleset: a-head-start.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [5, 0]}]
steps:
  - start
  - tick: 59
  - {act: {who: Ann, verb: tag}, refused: not_eligible}
  - tick: 1
  - expect: {players.Bob.toasts: [Red is coming!], players.Bob.offers: []}
  - act: {who: Ann, verb: tag}
  - tick: 1
  - expect: {game.winners: [Ann]}
---
name: there is one spy, and only they are told
ruleset: pick-someone-at-random.yaml
players: [{name: Ann}, {name: Bob}]
steps: [start, expect: {count.spy: 1, players.Ann.toasts: [You are the spy.], players.Ann.state.spy: true, players.Bob.toasts: []}]
---
name: the host's choices reach the clock and the players
ruleset: let-the-host-choose.yaml
options: {seconds: 120, lives: 5}
players: [{name: Ann}]
steps: [start, expect: {game.remainingMs: 120000, players.Ann.hud.Lives: 5}]
---
name: the variant reaches farther, and lets people leave the field
ruleset: a-variant-of-another-game.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [20, 0]}]
steps:
  - start
  - tick: 1
  - expect: {players.Ann.offers: [tag]}
  - move: {Bob: [500, 0]}
  - tick: 20
  - expect: {players.Bob.state.itMs: 0, players.Bob.toasts: []}
---
name: ten unbroken seconds take a post, unless a rival is on it
ruleset: hold-a-zone-for-ten-seconds.yaml
players: [{name: Ann, at: [0, 60]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - tick: 9
  - move: {Ann: [0, 0]}
  - tick: 1
  - move: {Ann: [0, 60]}
  - tick: 10
  - expect: {zones.hill.state.owner: null}
  - tick: 1
  - expect: {zones.hill.state.owner: red, zones.hill.state.color: "#dc2626", players.Bob.toasts: [Red took the Hill.]}
  - move: {Bob: [0, 60]}
  - tick: 20
  - expect: {zones.hill.state.owner: red, fired.capture: 1}
  - move: {Ann: [0, 0]}
  - tick: 1
  - expect: {zones.hill.state.owner: blue, zones.well.state.owner: null}
---
name: company on the hill stops the score
ruleset: score-only-when-unopposed.yaml
players: [{name: Ann, at: [0, 60]}, {name: Bob, at: [0, 0]}]
steps: [start, tick: 3, move: {Bob: [0, 60]}, tick: 3, expect: {scores.red: 3, scores.blue: 0}]
---
name: checkpoints count only in order, and the last one wins
ruleset: checkpoints-in-order.yaml
players: [{name: Ann, at: [0, -60]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - tick: 1
  - expect: {players.Ann.state.next: hill}
  - move: {Ann: [0, 60]}
  - tick: 1
  - move: {Ann: [0, -60]}
  - tick: 1
  - move: {Ann: [-100, 0]}
  - tick: 1
  - expect: {game.winners: [Ann], game.endReason: finished}
---
name: a team scores once for each post, by answer or by code
ruleset: a-question-or-a-qr-code.yaml
players: [{name: Ann, at: [0, 60], team: red}, {name: Bob, team: red}]
steps:
  - start
  - {act: {who: Ann, verb: check_in, answer: owl}, refused: wrong_answer}
  - act: {who: Ann, verb: check_in, answer: " Róoster"}
  - act: {who: Bob, verb: check_in, scan: well}
  - tick: 1
  - act: {who: Ann, verb: check_in, scan: well}
  - tick: 1
  - expect: {scores.red: 2}
---
name: leaving the field brings a warning, then grace, then a fine every five seconds
ruleset: keep-people-in-bounds.yaml
players: [{name: Ann, at: [0, 0]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [200, 0]}
  - tick: 15
  - expect: {players.Ann.toasts: [Get back on the field!], players.Ann.objective: Get back on the field., scores.red: 0}
  - tick: 6
  - expect: {scores.red: -2}
---
name: the field closes to a fifth, and leaves out whoever is beyond that
ruleset: a-shrinking-area.yaml
players: [{name: Ann, at: [29, 0]}, {name: Bob, at: [30.2, 0]}]
steps: [start, tick: 309, expect: {game.status: started}, tick: 1, expect: {game.winners: [Ann]}]
---
name: nobody tags from a post or onto one
ruleset: a-safe-zone.yaml
players: [{name: Ann, at: [0, 42]}, {name: Bob, at: [0, 38]}]
steps:
  - start
  - expect: {players.Ann.offers: [], players.Bob.offers: []}
  - move: {Ann: [0, 39]}
  - act: {who: Bob, verb: tag}
  - tick: 1
  - expect: {scores.blue: 1}
---
name: a denied tag does not count, and an ignored one does
ruleset: a-tag-that-both-agree-on.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [20, 0]}]
steps:
  - start
  - act: {who: Ann, verb: tag}
  - act: {who: Bob, verb: deny}
  - act: {who: Ann, verb: tag}
  - tick: 9
  - expect: {scores.red: 0}
  - tick: 1
  - expect: {scores.red: 1}
---
name: a tagged player comes back at their own base, until their lives run out
ruleset: lives-and-respawning.yaml
players: [{name: Ann, at: [-100, 0]}, {name: Bob, at: [-95, 0]}]
steps:
  - start
  - act: {who: Ann, verb: tag}
  - tick: 2
  - expect: {players.Bob.hud.Lives: 1, players.Bob.state.down: true, players.Ann.offers: [], game.status: started}
  - move: {Ann: [100, 0], Bob: [100, 0]}
  - tick: 1
  - act: {who: Ann, verb: tag}
  - tick: 1
  - expect: {game.endReason: elimination, game.winners: [Ann]}
---
name: the game ends when the last of blue has joined red
ruleset: the-caught-change-sides.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [8, 0]}, {name: Cy, at: [16, 0], team: blue}]
steps:
  - start
  - act: {who: Ann, verb: catch}
  - tick: 1
  - act: {who: Bob, verb: catch}
  - tick: 1
  - expect: {game.endReason: all caught, game.winners: [Ann, Bob, Cy]}
---
name: whoever is still blue wins when time runs out
ruleset: the-caught-change-sides.yaml
players: [{name: Ann}, {name: Bob}]
steps: [start, tick: 600, expect: {game.endReason: countdown, game.winners: [Bob]}]
---
name: a frozen player is thawed only near where they froze
ruleset: frozen-means-standing-still.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [5, 0]}, {name: Cy, at: [28, 0], team: blue}]
steps:
  - start
  - act: {who: Ann, verb: freeze}
  - tick: 1
  - move: {Bob: [25, 0]}
  - {act: {who: Cy, verb: thaw, target: Bob}, refused: bad_target}
  - move: {Bob: [20, 0]}
  - act: {who: Cy, verb: thaw}
  - tick: 1
  - expect: {players.Bob.state.frozen: false}
---
name: a second shield restarts the twenty seconds
ruleset: a-power-up-that-wears-off.yaml
players: [{name: Ann, at: [-40, 0]}, {name: Bob, at: [40, 15]}]
steps:
  - start
  - tick: 10
  - move: {Ann: [40, 8]}
  - tick: 20
  - expect: {players.Bob.offers: [], players.Ann.hud.Shield: 1000, items.shield.inWorld: 0, items.shield.held: 0}
  - tick: 1
  - expect: {players.Bob.offers: [tag], players.Ann.hud: []}
---
name: coins come every ten seconds, up to five
ruleset: keep-the-map-stocked.yaml
steps: [start, tick: 29, expect: {items.coin.inWorld: 2}, tick: 60, expect: {items.coin.inWorld: 5}]
---
name: a tackle takes the flag, which scores at the carrier's own base and goes back
ruleset: carry-something-home.yaml
players: [{name: Ann, at: [-40, 0]}, {name: Bob, at: [100, 0]}]
steps:
  - start
  - act: {who: Ann, verb: take}
  - tick: 1
  - move: {Ann: [100, 0]}
  - tick: 1
  - expect: {scores.red: 0, players.Ann.offers: []}
  - act: {who: Bob, verb: tackle}
  - tick: 1
  - expect: {scores.blue: 1, items.flag.inWorld: 1, items.flag.held: 0}
---
name: each team scores at the other's base, and keeps the points of a leaver
ruleset: one-rule-for-every-team.yaml
players: [{name: Ann, at: [100, 0]}, {name: Bob, at: [100, 0]}, {name: Cy, at: [0, 0]}]
steps:
  - start
  - tick: 1
  - expect: {scores.blue: 0, players.Cy.toasts: [Ann scored!], players.Bob.toasts: []}
  - leave: Ann
  - move: {Bob: [-100, 0]}
  - tick: 1
  - expect: {scores.red: 1, scores.blue: 1}
---
name: red sees blue close up, or as it stood at the last minute
ruleset: hide-a-team.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [50, 0]}, {name: Cy, at: [90, 0], team: blue}]
steps:
  - start
  - tick: 59
  - expect: {players.Ann.sees: [], players.Bob.sees: [Ann, Cy]}
  - tick: 1
  - move: {Bob: [20, 0], Cy: [0, 90]}
  - expect: {players.Ann.sees.Bob: [20, 0], players.Ann.sees.Cy: [90, 0]}
---
name: radar shows rivals to one team for five seconds
ruleset: a-radar-button.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [50, 0]}, {name: Cy, at: [90, 0]}]
steps:
  - start
  - act: {who: Ann, verb: radar}
  - tick: 5
  - expect: {players.Cy.sees: [Ann, Bob], players.Bob.sees: []}
  - tick: 1
  - expect: {players.Cy.sees: [Ann]}
  - {act: {who: Ann, verb: radar}, refused: cooldown}
---
name: a latecomer has thirty seconds out of play
ruleset: be-fair-to-latecomers.yaml
players: [{name: Ann, at: [0, 0]}]
steps:
  - start
  - join: {name: Bob, at: [5, 0]}
  - tick: 30
  - expect: {players.Bob.teamId: blue, players.Ann.offers: [], players.Bob.offers: []}
  - tick: 1
  - expect: {players.Ann.offers: [tag], players.Bob.offers: [tag]}
---
name: the crown passes on when the king leaves
ruleset: survive-a-leaver.yaml
players: [{name: Ann}]
steps:
  - start
  - tick: 1
  - join: {name: Bob}
  - join: {name: Cy}
  - tick: 1
  - expect: {players.Ann.state.king: true, count.king: 1}
  - leave: Ann
  - tick: 2
  - expect: {count.king: 1}
---
name: the guard keeps to its beat until someone comes near
ruleset: a-guard-that-patrols.yaml
players: [{name: Ann, at: [0, 31]}]
steps:
  - start
  - move: {Guard 1: [40, 0]}
  - tick: 60
  - expect: {players.Guard 1.x: 0, players.Guard 1.y: 0}
  - move: {Ann: [0, 29]}
  - tick: 10
  - expect: {players.Ann.state.alive: false, game.winners: [Guard 1]}
---
name: teams that reach five together share the win
ruleset: first-to-five.yaml
players: [{name: Ann, at: [0, 60]}, {name: Bob, at: [0, 60]}]
steps:
  - start
  - tick: 1
  - move: {Ann: [0, -60], Bob: [0, -60]}
  - tick: 1
  - move: {Ann: [0, 60], Bob: [0, 60]}
  - tick: 1
  - move: {Ann: [0, -60], Bob: [0, -60]}
  - tick: 1
  - expect: {game.status: started}
  - move: {Ann: [0, 60], Bob: [0, 60]}
  - tick: 1
  - expect: {game.endReason: first to five, game.winners: [Ann, Bob]}
---
name: the warning comes once, with a minute to go
ruleset: a-one-minute-warning.yaml
players: [{name: Ann}]
steps: [start, tick: 539, expect: {players.Ann.toasts: []}, tick: 9, expect: {players.Ann.toasts: [One minute left!]}]
---
name: the leader wins after five minutes
ruleset: sudden-death.yaml
players: [{name: Ann, at: [0, 60]}, {name: Bob, at: [0, 0]}]
steps: [start, tick: 301, expect: {game.elapsedMs: 300000, game.winners: [Ann]}]
---
name: level teams play on to the next point
ruleset: sudden-death.yaml
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [0, 0]}]
steps: [start, tick: 310, move: {Bob: [0, 60]}, tick: 1, expect: {game.endReason: full time, game.winners: [Bob]}]
---
name: a search finds the smuggler, or fish
ruleset: one-button-two-outcomes.yaml
players: [{name: Ann, team: red, at: [0, 0]}, {name: Bob, team: blue, at: [2, 0]}, {name: Cy, team: blue, at: [50, 0]}]
steps:
  - start
  - join: {name: Di, team: red, at: [52, 0]}
  - act: {who: Cy, verb: search, target: Di}
  - tick: 1
  - expect: {players.Cy.toasts: [Only fish.], scores.blue: 0}
  - act: {who: Bob, verb: search, target: Ann}
  - tick: 1
  - expect: {players.Bob.toasts: [Bob caught Ann!], scores.blue: 1}
---
name: two are officers, and a latecomer is a villager
ruleset: teams-of-unequal-size.yaml
players:
  - {name: Ann, state: {score: 1}}
  - {name: Bob, state: {score: 1}}
  - {name: Cy, state: {score: 1}}
  - {name: Di, state: {score: 1}}
  - {name: Eve, state: {score: 1}}
steps:
  - start
  - expect: {scores.blue: 2, scores.red: 3}  # with a point each, a team's score is its size
  - join: {name: Flo}
  - expect: {players.Flo.teamId: red}
---
name: a tag by code counts only by day
ruleset: a-tag-with-no-gps.yaml
players: [{name: Ann, team: red}, {name: Bob, team: blue}]
steps:
  - time: "7:59:59"
  - start
  - {act: {who: Ann, verb: tag, codeOf: Bob}, refused: not_eligible}
  - tick: 1
  - act: {who: Ann, verb: tag, codeOf: Bob}
  - tick: 1
  - expect: {players.Ann.state.score: 1}
---
name: a traitor looks red until the last minute
ruleset: a-traitor.yaml
players: [{name: Ann, team: red}, {name: Bob, team: blue}]
steps:
  - start
  - tick: 539
  - expect: {players.Ann.toasts: [You are the traitor.], players.Bob.roster.Ann: red}
  - tick: 1
  - expect: {players.Bob.roster.Ann: traitors}
---
name: a trap is seen by its own team, and catches the other once
ruleset: lay-a-trap.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [50, 0], team: blue}]
steps:
  - start
  - act: {who: Ann, verb: lay}
  - tick: 2
  - expect: {players.Ann.madeZones: [Trap], players.Bob.madeZones: []}
  - move: {Bob: [10, 0]}
  - tick: 2
  - expect: {players.Bob.state.score: -1, players.Ann.madeZones: []}
---
name: a chance card acts at once, and is discarded
ruleset: chance-cards.yaml
players: [{name: Ann, at: [0, 60]}]
steps:
  - start
  - tick: 1
  - expect: {fired.obey: 1, players.Ann.cards: [], players.Ann.state.score: {min: -1, max: 3}}
---
name: a sighting stays put, and misses whoever is on the hill
ruleset: last-seen-here.yaml
players: [{name: Ann, at: [0, 0], team: red}, {name: Bob, at: [50, 0], team: blue}, {name: Cy, at: [0, 60], team: blue}]
steps:
  - start
  - tick: 60
  - move: {Bob: [80, 0]}
  - tick: 30
  - expect: {players.Ann.sees: [Bob], players.Ann.sees.Bob: [50, 0]}
---
name: a rival who steps onto the post breaks the hold
ruleset: an-action-that-takes-time.yaml
players: [{name: Ann, at: [0, 60]}, {name: Bob, at: [0, 0]}]
steps:
  - start
  - act: {who: Ann, verb: defuse}
  - tick: 20
  - expect: {players.Ann.state.score: 1}
  - act: {who: Ann, verb: defuse}
  - move: {Bob: [0, 60]}
  - tick: 20
  - expect: {players.Ann.state.score: 1, players.Ann.notices: [Defuse stopped. A rival is here.]}
---
name: a player's second marker replaces their first, and the other team sees neither
ruleset: mark-the-map-for-your-team.yaml
players: [{name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - act: {who: Ann, verb: point, params: {where: [0, 0]}}
  - tick: 1
  - act: {who: Ann, verb: point, params: {where: [9, 9]}}
  - tick: 1
  - expect: {players.Cy.markers: [Ann], players.Bob.markers: []}
