name: a code names its owner from anywhere, with no position and no target offered
ruleset:
  name: Codes
  version: 1
  map: {zones: []}
  teams: [{id: red}, {id: blue}]
  interactions: [{verb: tag, byCode: true, teamRelation: different}]
  rules:
    - id: tag
      when: {kind: interaction, verb: tag}
      do: [{kind: increment_state, target: other, key: hits}, {kind: renew_code, target: other}]
players: [{name: Ann, team: red}, {name: Bob, team: blue}]
steps:
  - start
  - expect: {players.Ann.offers: [tag], players.Bob.code: 38S3-FJYH}
  - {act: {who: Ann, verb: tag, target: Bob}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, codeOf: Ann}, refused: wrong_code}
  - act: {who: Ann, verb: tag, answer: " 38s3 fjyh "}
  - tick: 1
  - expect: {players.Bob.state.hits: 1}
  - {act: {who: Ann, verb: tag, answer: 38S3-FJYH}, refused: wrong_code}
  - act: {who: Ann, verb: tag, codeOf: Bob}
  - tick: 1
  - expect: {players.Bob.state.hits: 2}
---
name: five wrong guesses stop even a right one for a minute, and a team mate's code is a wrong guess
ruleset:
  name: Codes
  version: 1
  map: {zones: []}
  teams: [{id: red}, {id: blue}]
  interactions: [{verb: tag, byCode: true, teamRelation: different}]
  rules: [{id: tag, when: {kind: interaction, verb: tag}, do: {kind: increment_state, target: other, key: hits}}]
players: [{name: Ann, team: red}, {name: Bob, team: blue}, {name: Cy, team: red}]
steps:
  - start
  - {act: {who: Ann, verb: tag, answer: short}, refused: wrong_code}    # not a code, so not a guess
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAA}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAB}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAC}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAD}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, codeOf: Cy}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, codeOf: Bob}, refused: cooldown}
  - act: {who: Cy, verb: tag, codeOf: Bob}
  - tick: 59
  - {act: {who: Ann, verb: tag, codeOf: Bob}, refused: cooldown}
  - tick: 1
  - act: {who: Ann, verb: tag, codeOf: Bob}
  - tick: 1
  - expect: {players.Bob.state.hits: 2}
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAE}, refused: wrong_code}
  - {act: {who: Ann, verb: tag, answer: AAAA-AAAF}, refused: cooldown}
---
name: a host counts the verb without a code, and a benched player's code is no use
ruleset:
  name: Codes
  version: 1
  map: {zones: []}
  interactions: [{verb: tag, byCode: true}]
  rules: [{id: tag, when: {kind: interaction, verb: tag}, do: {kind: increment_state, target: other, key: hits}}]
  bots: [{id: runner, minCount: 1}]
players: [{name: Ann, at: [0, 0]}, {name: Bob, at: [1, 0]}]
steps:
  - start
  - {correct: {kind: interact, target: Ann, verb: tag}, refused: bad_correction}
  - correct: {kind: interact, target: Ann, verb: tag, other: Bob}
  - bench: Bob
  - {act: {who: Ann, verb: tag, codeOf: Bob}, refused: wrong_code}
  - tick: 2
  - expect: {players.Bob.state.hits: 1, fired.tag: 1}
