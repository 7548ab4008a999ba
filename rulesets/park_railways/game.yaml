name: Park Railways
version: 1

catalog:
  abstract: An hour of railway building and share dealing, in turns. To lay track, you walk to where it goes.
  players: 3-5
  category: turns
  icon: {type: mdi, value: train, color: "#7c2d12"}

briefing: |
  The park is a board of hexes. Buy shares in railway companies, and end with the most in cash and shares.
  In a stock round you may sell shares and buy one each turn, from anywhere. Whoever owns most of a company is its president.
  In an operating round each president walks into a hex to lay track there, and perhaps to a city to place a token.
  Then the trains run. Pay out what they earn and the share price rises; withhold it for new trains and it falls.
  New trains make old ones rust, and a president must pay for a train that their company needs and cannot afford.
  The game ends soon after the bank runs out. Your phone says when it is your turn, and what you can do.

options:
  - id: operatingOrder
    label: Companies operate
    type: choice
    default: join
    choices: [{value: join, label: "In turn, highest price first"}, {value: simultaneous, label: All at once}]
  - {id: passingEndsOpening, label: The first stock round can end with private companies unsold, type: boolean, default: false}
  - {id: roundCap, label: Most operating rounds, type: number, whole: true, default: 10, min: 1, max: 30, step: 1}
  - {id: walkMs, label: Time to walk and build, type: number, unit: seconds, default: 180000, min: 60000, max: 600000, step: 30000}
  - {id: thinkMs, label: Time for any other decision, type: number, unit: seconds, default: 60000, min: 20000, max: 300000, step: 10000}
  - {id: roundSeconds, label: Time limit, type: number, unit: minutes, default: 7200, min: 600, max: 14400, step: 300}

minPlayers: 1
maxPlayers: 8
countdownSeconds: {option: roundSeconds}

# The board is centred on the map's origin, and moves, turns and scales with the map.
map:
  zones:
    - {id: park, name: Park, shapes: [{kind: rectangle, from: {x: -110, y: -100}, to: {x: 110, y: 100}}]}

extensions:
  park_railways:
    passingEndsOpening: {option: passingEndsOpening}
    roundCap: {option: roundCap}

    bankCash: 3000
    startingCash: {2: 600, 3: 440, 4: 340, 5: 280, 6: 240}
    certLimit: {2: 18, 3: 13, 4: 10, 5: 8, 6: 7}
    market: [30, 35, 40, 45, 50, 55, 60, 65, 70, 80, 90, 100, 110, 120, 135, 150, 165, 180, 200, 225]
    pars: [50, 60, 70, 80]

    privates:
      - {id: swings, name: Swings Tramway, price: 20, income: 5}
      - {id: ferry, name: Duck Pond Ferry, price: 40, income: 10}
      - {id: ices, name: Ice Cream Van, price: 60, income: 15}

    companies:
      - {id: OAK, name: Oak Valley, color: "#b91c1c", home: B3, tokens: [0, 40, 80]}
      - {id: ELM, name: Elm Park, color: "#1d4ed8", home: B9, tokens: [0, 40, 80]}
      - {id: ASH, name: Ash Grove, color: "#7e22ce", home: D1, tokens: [0, 40, 80]}
      - {id: FIR, name: Fir Hill, color: "#0f766e", home: D7, tokens: [0, 40, 80]}

    trains:
      - {name: "2", distance: 2, price: 80, num: 4, rustsOn: "4"}
      - {name: "3", distance: 3, price: 150, num: 3, rustsOn: "6"}
      - {name: "4", distance: 4, price: 240, num: 2}
      - {name: "5", distance: 5, price: 330, num: 2, events: [close_privates]}
      - {name: "6", distance: 6, price: 420, num: 6, discount: {"4": 120}}

    phases:
      - {name: "2", trainLimit: 3, tiles: [yellow], operatingRounds: 1, status: [Only yellow tiles can be laid.]}
      - {name: "3", on: "3", trainLimit: 3, tiles: [yellow, green], operatingRounds: 2, status: [Green tiles can be laid.]}
      - {name: "4", on: "4", trainLimit: 3, tiles: [yellow, green], operatingRounds: 2, status: [The 2-trains have rusted.]}
      - {name: "5", on: "5", trainLimit: 2, tiles: [yellow, green, brown], operatingRounds: 2, status: [Brown tiles can be laid.]}
      - {name: "6", on: "6", trainLimit: 2, tiles: [yellow, green, brown], operatingRounds: 2, status: [The 3-trains have rusted.]}

    # Edges are numbered clockwise: 0 is north-east, 1 east, and so on to 5, north-west.
    hexes:
      - {id: A2, tile: town, name: Kiosk}
      - {id: A4, tile: field}
      - {id: A6, tile: gate, rotation: 2, name: North Gate}
      - {id: A8, tile: field}
      - {id: B1, tile: field}
      - {id: B3, tile: city_straight, rotation: 2, name: Old Oak}
      - {id: B5, tile: field, terrain: hill, cost: 40}
      - {id: B7, tile: city, name: Glasshouse}
      - {id: B9, tile: city_sharp, rotation: 3, name: Elm Walk}
      - {id: C2, tile: town, name: Sundial}
      - {id: C4, tile: city, name: Bandstand, terrain: hill, cost: 20}
      - {id: C6, tile: field, terrain: water, cost: 60}
      - {id: C8, tile: town, name: Boathouse, blocked: [4]}
      - {id: D1, tile: city_sharp, name: Ash Corner}
      - {id: D3, tile: city, name: Pavilion}
      - {id: D5, tile: field, terrain: water, cost: 20}
      - {id: D7, tile: city_straight, name: Fir Top}
      - {id: D9, tile: field}
      - {id: E2, tile: field}
      - {id: E4, tile: gate, rotation: 5, name: South Gate}
      - {id: E6, tile: town, name: Fountain, blocked: [1]}
      - {id: E8, tile: city, name: Rose Garden}

    tiles:
      - {id: field, color: white, upgrades: [straight, gentle, sharp]}
      - {id: town, color: white, stop: town, upgrades: [town_straight, town_gentle, town_sharp]}
      - {id: city, color: white, stop: city, slots: 1, upgrades: [city_straight, city_gentle, city_sharp]}
      - {id: gate, color: grey, stop: offboard, revenue: 40, spokes: [0, 1]}

      - {id: straight, color: yellow, count: 4, paths: [[0, 3]], upgrades: [fork_left, fork_right, crossing]}
      - {id: gentle, color: yellow, count: 5, paths: [[0, 2]], upgrades: [fork_left, fork_right, wye, hook]}
      - {id: sharp, color: yellow, count: 3, paths: [[0, 1]], upgrades: [hook]}
      - {id: town_straight, color: yellow, count: 2, stop: town, revenue: 10, spokes: [0, 3], upgrades: [town_cross]}
      - {id: town_gentle, color: yellow, count: 3, stop: town, revenue: 10, spokes: [0, 2], upgrades: [town_fan, town_cross]}
      - {id: town_sharp, color: yellow, count: 2, stop: town, revenue: 10, spokes: [0, 1], upgrades: [town_fan, town_cross]}
      - {id: city_straight, color: yellow, count: 2, stop: city, slots: 1, revenue: 20, spokes: [0, 3], upgrades: [city_cross, city_k]}
      - {id: city_gentle, color: yellow, count: 3, stop: city, slots: 1, revenue: 20, spokes: [0, 2], upgrades: [city_cross, city_k, city_fan]}
      - {id: city_sharp, color: yellow, count: 2, stop: city, slots: 1, revenue: 20, spokes: [0, 1], upgrades: [city_cross, city_k, city_fan]}

      - {id: fork_left, color: green, count: 2, paths: [[0, 3], [0, 2]], upgrades: [junction]}
      - {id: fork_right, color: green, count: 2, paths: [[0, 3], [0, 4]], upgrades: [junction]}
      - {id: crossing, color: green, count: 1, paths: [[0, 3], [1, 4]], upgrades: [junction]}
      - {id: wye, color: green, count: 1, paths: [[0, 2], [0, 4]], upgrades: [triangle]}
      - {id: hook, color: green, count: 1, paths: [[0, 1], [0, 2]]}
      - {id: town_fan, color: green, count: 2, stop: town, revenue: 20, spokes: [0, 1, 2]}
      - {id: town_cross, color: green, count: 2, stop: town, revenue: 20, spokes: [0, 1, 3, 4]}
      - {id: city_cross, color: green, count: 3, stop: city, slots: 2, revenue: 40, spokes: [0, 1, 3, 4], upgrades: [city_star]}
      - {id: city_k, color: green, count: 3, stop: city, slots: 2, revenue: 40, spokes: [0, 1, 2, 3], upgrades: [city_star]}
      - {id: city_fan, color: green, count: 3, stop: city, slots: 2, revenue: 40, spokes: [0, 1, 2], upgrades: [city_star, terminus]}

      - {id: junction, color: brown, count: 1, paths: [[0, 3], [1, 4], [0, 4], [1, 3]]}
      - {id: triangle, color: brown, count: 1, paths: [[0, 2], [2, 4], [0, 4]]}
      - {id: city_star, color: brown, count: 3, stop: city, slots: 2, revenue: 60, spokes: [0, 1, 2, 3, 4]}
      - {id: terminus, color: brown, count: 2, stop: city, slots: 2, revenue: 60, spokes: [0, 1, 2]}

# The steps work out what each of these asks, and when it is offered.
interactions:
  - {verb: buy_private, label: Buy a private company, target: self}
  - {verb: par, label: Start a company, target: self}
  - {verb: buy, label: Buy a share, target: self}
  - {verb: sell, label: Sell shares, target: self}
  - {verb: lay_tile, label: Lay a tile, target: self}
  - {verb: place_token, label: Place a token, target: self}
  - {verb: pay, label: Pay the dividend, target: self}
  - {verb: withhold, label: Withhold, target: self}
  - {verb: buy_train, label: Buy a train, target: self}

rounds:
  - id: stock
    kind: stock
    name: Stock round
    until: all_pass
    steps:
      - {id: trade, kind: trade, label: Buy and sell, verbs: [buy_private, par, buy, sell], uses: unlimited, timeoutMs: {option: thinkMs}}
  - id: operating
    kind: operating
    name: Operating round
    entities: companies
    order: {option: operatingOrder}
    steps:
      - {id: home_token, kind: home_token}
      - {id: track, kind: track, label: Lay track, verbs: lay_tile, uses: unlimited, passLabel: No track, timeoutMs: {option: walkMs}}
      - {id: token, kind: token, label: Place a token, verbs: place_token, passLabel: No token, timeoutMs: {option: walkMs}}
      - {id: route, kind: route}
      - {id: dividend, kind: dividend, verbs: [pay, withhold], passable: false, timeoutMs: {option: thinkMs}}
      - {id: trains, kind: trains, label: Buy trains, verbs: [buy_train, sell], uses: unlimited, passLabel: Done, timeoutMs: {option: thinkMs}}

onStart:
  # Someone who is alone gets bots to play with.
  - {kind: if, when: count() == 1, do: {kind: spawn_bot, classId: baron, count: 2}}

bots:
  - id: baron
    name: Baron
    description: Buys shares and runs companies like a careful beginner, and walks to where it builds.
    speedMps: 3
    maxCount: 6
    tunable: [{key: speedMps, label: Speed in m/s, min: 1, max: 12, step: 1}]
    behavior: {kind: hold}

# The extension keeps these keys up to date, so there is nothing in them for a referee to set.
playerJoinStates: [{score: 0}]
scoring: {key: score, label: Worth}
winners: leaders

objectives:
  - {when: same.state.bankrupt, text: "You are bankrupt, and out of the game."}
  - text: "End with the most in cash and shares. {game.state.news}"

hud:
  - {label: Cash, value: {ref: same.state.cash}}
  - {label: Worth, value: {ref: same.state.worth}}
  - {label: Bank, value: {ref: game.state.bank}}
