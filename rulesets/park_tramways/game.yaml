# Another title of the same family, with no code of its own: only constants differ.
extends: park_railways
name: Park Tramways

catalog:
  abstract: Park Railways on a shoestring. Companies start at once with little money, and build twice a turn.
  players: 2-4
  category: turns
  icon: {type: mdi, value: tram, color: "#155e75"}

briefing: |
  The park is a board of hexes. Buy shares in tram companies, and end with the most in cash and shares.
  In a stock round you may buy one share each turn and sell any, from anywhere. Whoever owns most of a company is its president.
  A company runs as soon as it is started, but has only the money that is paid for its shares.
  In an operating round each president walks into one or two hexes to lay track, and perhaps to a city to place a token.
  Then the trams run. Pay out what they earn and the share price rises; withhold it for new trams and it falls.
  The game ends after {options.roundCap} operating {= if(options.roundCap == 1, 'round', 'rounds')}, or sooner if the bank runs out.

options:
  - {id: passingEndsOpening, remove: true}
  - {id: roundCap, default: 6}

extensions:
  park_railways:
    currency: £%s
    bankCash: 2400
    startingCash: {2: 450, 3: 330, 4: 260, 5: 220, 6: 190}
    privates: []
    passingEndsOpening: false

    capitalisation: incremental
    sellBuyOrder: sell_buy_sell
    sellAfter: operating
    sellMovement: each_block
    mustSellInBlocks: true
    homeTokenTiming: float
    tileLays: [{}, {upgrade: false, cost: 10}]
    trackRestriction: permissive
    emergencyBuy: cash

    companies:
      - {id: OAK, floatPercent: 20}
      - {id: ELM, floatPercent: 20}
      - {id: ASH, floatPercent: 20, type: local, tokens: [0, 20]}
      - {id: FIR, remove: true}

    trains:
      - {name: "2", distance: 2, price: 60, num: 3, obsoleteOn: "4", variants: [{name: "2+1", distance: {stops: 2, towns: 1}, price: 80}]}
      - {name: "3", distance: 3, price: 120, num: 3, variants: [{name: 2x2, distance: 2, multiplier: 2, price: 160, rustsOn: "5"}]}
      - {name: "4", distance: 4, price: 200, num: 2}
      - {name: "5", distance: 5, price: 300, num: 6, availableOn: "4", discount: {"3": 60}}

    phases:
      - {name: "2", trainLimit: {major: 3, local: 2}, tiles: [yellow], operatingRounds: 2, status: [Only yellow tiles can be laid.]}
      - {name: "3", on: "3", trainLimit: {major: 3, local: 2}, tiles: [yellow, green], operatingRounds: 2, status: [Green tiles can be laid.]}
      - {name: "4", on: "4", trainLimit: 2, tiles: [yellow, green, brown], operatingRounds: 2, status: [Brown tiles can be laid.]}
