name: a first zombie tags by code, and is on no list until unmasked
options: {secretHours: 0.01}
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 1
  - expect: {players.Ann.roster.Oz: humans, players.Ann.hud.Humans: 4, players.Ann.hud.Zombies: 0, players.Ann.offers: []}
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - tick: 1
  - expect:
      players.Ann.toasts: [Oz got you. You are a zombie now!]
      players.Ann.hud.Starving in: 172800000
      players.Bob.roster.Ann: zombies
      players.Bob.hud.Zombies: 1
      players.Oz.state.tags: null
  - {act: {who: Oz, verb: tag, codeOf: Ann}, refused: wrong_code}
  - {act: {who: Bob, verb: tag, codeOf: Cy}, refused: not_eligible}
  - tick: 34
  - expect: {players.Bob.toasts: [Oz was a zombie all along!], players.Bob.roster.Oz: zombies, scores.Oz: 1}
---
name: a first zombie's code feeds nobody, and they stay secret
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - act: {who: Oz, verb: tag, codeOf: Ann}
  - tick: 1
  - act: {who: Ann, verb: tag, codeOf: Oz}
  - tick: 1
  - expect:
      players.Oz.teamId: first
      players.Bob.roster.Oz: humans
      players.Ann.state.tags: null
      players.Ann.toasts: [Oz got you. You are a zombie now!, "Oz is a zombie in secret, so that is no meal. Tell nobody!"]
---
name: nothing is reported in the safe hours
players: [{name: Oz, team: first}, {name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - time: "22:59:58"
  - start
  - tick: 1
  - expect: {players.Oz.offers: [tag]}
  - tick: 1
  - expect: {players.Oz.reasons.tag: "Safe hours, until 7:00", players.Ann.objective: "Safe hours. Nobody can be tagged until 7:00."}
  - {act: {who: Oz, verb: tag, codeOf: Ann}, refused: not_eligible}
  - time: tuesday 7:00
  - act: {who: Oz, verb: tag, codeOf: Ann}
---
name: the first zombies are drawn, and always leave a human
options: {firstZombies: 10}
players: [{name: Ann}, {name: Bob}, {name: Cy}]
steps:
  - start
  - tick: 2
  - expect: {fired.rise: 2}
