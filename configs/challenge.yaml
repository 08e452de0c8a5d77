# One player has 65 shots. Sinking a ship reveals the empty cells around it.
preset: challenge
kind: own-board
board: { rows: 10, columns: 10, origin: 0 }
fleet:
  - { name: Carrier, size: 4, count: 1 }
  - { name: Battleship, size: 3, count: 2 }
  - { name: Cruiser, size: 2, count: 3 }
  - { name: Submarine, size: 1, count: 4 }
rules:
  touching: none
  turns: alternate
  nameShip: on-sinking
  repeatShots: ignore
  revealBorder: true
  shotLimit: 65
  torpedoes: 0
  recovery: false
  illegalMoves: abort
players: [player]
