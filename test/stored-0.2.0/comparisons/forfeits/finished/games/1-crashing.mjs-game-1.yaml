# battleship-sim save, format 1
preset: classic
board: { rows: 6, columns: 6, origin: 1 }
fleet:
  - { name: Carrier, size: 5, count: 0 }
  - { name: Battleship, size: 4, count: 1 }
  - { name: Cruiser, size: 3, count: 1 }
  - { name: Destroyer, size: 2, count: 1 }
  - { name: Submarine, size: 1, count: 0 }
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
seed: 17
first: p1
game: 1
players:
  - name: p1
    ships: [Battleship A4-D4, Cruiser A1-C1, Destroyer C2-D2]
moves: |
  p1: A1
  p1: B1
  p1: C1
  p1: D1
# end of save
