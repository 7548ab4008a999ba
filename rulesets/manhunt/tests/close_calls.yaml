name: a press asks a runner whom the hunter cannot see, and catches them if they agree
players: [{name: Ann, at: [0, 0], team: hunters, state: {first: true}}, {name: Bob, at: [100, 0]}, {name: Cy, at: [0, 150]}]
steps:
  - start
  - tick: 61
  - move: {Bob: [26, 0]}
  - act: {who: Ann, verb: catch}
  - tick: 1
  - expect: {players.Bob.askedBy: []}
  - move: {Bob: [23, 0]}
  - act: {who: Ann, verb: catch}
  - tick: 1
  - expect: {players.Ann.closeCalls: [], players.Ann.sees.Bob: [100, 0], players.Bob.askedBy: [Ann]}
  - act: {who: Bob, verb: confirm}
  - tick: 1
  - expect: {players.Bob.teamId: hunters}
