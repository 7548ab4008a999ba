# A small game that works. Change anything, and press "Try it".
name: Pond Dash
version: 1
catalog:
  abstract: Run to the pond and home again. The most trips wins.
  players: 2-30
briefing: Run to the pond, then home again, as many times as you can.

# The host can change these before the start.
options:
  - id: gameSeconds
    label: Length of the game
    type: number
    whole: true
    unit: minutes
    default: 180
    min: 60
    max: 1800
countdownSeconds: { option: gameSeconds }

# In metres: x is to the east, and y to the north.
map:
  zones:
    # The first zone is the play area.
    - id: field
      name: Field
      placeable: true
      shapes:
        - { kind: rectangle, from: { x: -70, y: -45 }, to: { x: 70, y: 45 } }
      zones:
        - id: home
          name: Home
          color: "#ea580c"
          shapes:
            - { kind: circle, center: { x: -40, y: -15 }, radius: 15 }
        - id: pond
          name: Pond
          color: "#0284c7"
          shapes:
            - { kind: circle, center: { x: 40, y: 15 }, radius: 15 }

# What the game remembers about each player.
playerJoinStates:
  - { wet: false, trips: 0 }
scoring: { key: trips, label: Trips }
winners: leaders

# Each rule is tested once a second for each player, who is called `same`.
rules:
  - id: dip
    if: inZone(same, 'pond') and not same.state.wet
    do:
      - same.state.wet = true

  - id: deliver
    if: inZone(same, 'home') and same.state.wet
    do:
      - same.state.wet = false
      - same.state.trips += 1

# Each phone shows the first of these that fits.
objectives:
  - when: same.state.wet
    text: Run home!
    navigation: { target: { kind: zone, zoneId: home } }
  - text: Run to the pond.
    navigation: { target: { kind: zone, zoneId: pond } }

hud:
  - { label: Trips, value: { ref: same.state.trips } }
