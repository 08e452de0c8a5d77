# classic, with a volley each turn: one shot for each of the player's ships afloat. Results follow the volley.
preset: salvo
kind: own-board
board: { rows: 10, columns: 10, origin: 1 }
fleet:
  - { name: Carrier, size: 5, count: 1 }
  - { name: Battleship, size: 4, count: 1 }
  - { name: Cruiser, size: 3, count: 1 }
  - { name: Submarine, size: 3, count: 1 }
  - { name: Destroyer, size: 2, count: 1 }
rules:
  touching: allowed
  turns: alternate
  nameShip: on-sinking
  repeatShots: waste
  revealBorder: false
  shotLimit: null
  torpedoes: 0
  recovery: false
  illegalMoves: abort
  salvo: ships
players: [p1, p2]
