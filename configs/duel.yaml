# Ten ships that may not touch. A hit discloses the name of its ship and earns another shot.
preset: duel
kind: own-board
board: { rows: 10, columns: 10, origin: 0 }
fleet:
  - { name: Submarine, size: 4, count: 1 }
  - { name: Destroyer, size: 3, count: 2 }
  - { name: Cruiser, size: 2, count: 3 }
  - { name: Battleship, size: 1, count: 4 }
rules:
  touching: none
  turns: again-on-hit
  nameShip: on-hit
  repeatShots: waste
  revealBorder: false
  shotLimit: null
  torpedoes: 0
  recovery: false
  illegalMoves: abort
players: [p1, p2]
