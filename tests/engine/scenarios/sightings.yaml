name: a reveal that is not live shows where someone was, until it ends
ruleset:
  name: Sightings
  version: 1
  map: {zones: [{id: park, shapes: [{kind: circle, center: {x: 0, y: 0}, radius: 500}]}]}
  visibility: [{withinMeters: 20, visible: true}, {visible: false}]
  interactions: [{verb: flash, target: self}, {verb: show, target: self}, {verb: whisper, target: self}]
  rules:
    - {id: flash, when: {kind: interaction, verb: flash}, do: {kind: reveal, who: same, to: any, live: false, forMs: 5000}}
    - {id: show, when: {kind: interaction, verb: show}, do: {kind: reveal, who: same, to: any, live: false, trail: 2}}
    - id: whisper
      when: {kind: interaction, verb: whisper}
      do: {kind: reveal, who: same, to: {where: {key: friend, value: true}}, live: false, forMs: 2000}
players: [{name: Ann, at: [100, 0]}, {name: Bob, at: [0, 0]}, {name: Cy, at: [0, 200], state: {friend: true}}]
steps:
  - start
  - act: {who: Ann, verb: flash}
  - tick: 1
  - move: {Ann: [200, 0]}
  - tick: 4
  - expect: {players.Bob.sees.Ann: [100, 0], players.Ann.sees: []}
  - tick: 1
  - expect: {players.Bob.sees: []}
  # Without forMs it lasts, and sight of the player themselves comes before it.
  - act: {who: Ann, verb: show}
  - tick: 100
  - move: {Ann: [10, 0]}
  - expect: {players.Bob.sees.Ann: [10, 0], players.Cy.sees.Ann: [200, 0]}
  # A later one replaces it only for its own viewers, and the earlier one does not come back.
  - move: {Ann: [300, 0]}
  - act: {who: Ann, verb: whisper}
  - tick: 1
  - expect: {players.Bob.sees.Ann: [200, 0], players.Cy.sees.Ann: [300, 0]}
  - tick: 2
  - expect: {players.Bob.sees.Ann: [200, 0], players.Cy.sees: []}
