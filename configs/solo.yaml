# One player sinks a hidden fleet in as few shots as possible.
preset: solo
kind: own-board
board: { rows: 10, columns: 10, origin: 0 }
fleet:
  - { name: Carrier, size: 5, count: 0 }
  - { name: Battleship, size: 4, count: 1 }
  - { name: Cruiser, size: 3, count: 2 }
  - { name: Destroyer, size: 2, count: 3 }
  - { name: Submarine, size: 1, count: 4 }
rules:
  touching: none
  turns: alternate
  nameShip: on-sinking
  repeatShots: waste
  revealBorder: false
  shotLimit: null
  torpedoes: 0
  recovery: false
  illegalMoves: abort
players: [player]
