# battleship-sim save, format 1
preset: classic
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
  nameShip: never
  repeatShots: waste
  revealBorder: false
  shotLimit: null
  torpedoes: 0
  recovery: false
  illegalMoves: lose-turn
  equalTurns: true
  tellSinking: false
seed: 3
first: p1
players:
  - name: p1
    ships: [Carrier I1-I5, Battleship F7-I7, Cruiser A9-C9, Submarine B5-B7, Destroyer D4-D5]
  - name: p2
    ships: [Carrier A1-A5, Battleship B4-B7, Cruiser D8-F8, Submarine G3-I3, Destroyer E1-F1]
moves: |
  p1: A1
  p2: Z99
  p1: B2
  p2: C3
# end of save
