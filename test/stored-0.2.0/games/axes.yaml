# battleship-sim save, format 1
preset: classic
board: { rows: 10, columns: 10, origin: 1, letters: rows, pairs: x-y, upward: true }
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
seed: 2
first: p1
players:
  - name: p1
    ships: [Carrier J8-F8, Battleship C2-C5, Cruiser H4-F4, Submarine J1-H1, Destroyer E4-D4]
  - name: p2
    ships: [Carrier H1-H5, Battleship F4-C4, Cruiser A5-A7, Submarine I8-I10, Destroyer D9-D10]
moves: |
  p1: D3
  p2: B2
  p1: C3
  p2: undo
  p1: D4
# end of save
