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
game: 6
players:
  - name: p1
    ships: [Battleship B5-E5, Cruiser D1-D3, Destroyer A3-B3]
moves: |
  p1: A1
  p1: B1
  p1: C1
  p1: D1
  p1: E1
  p1: F1
  p1: A2
  p1: B2
  p1: C2
  p1: D2
  p1: E2
  p1: F2
  p1: A3
  p1: B3
  p1: C3
  p1: D3
  p1: E3
  p1: F3
  p1: A4
  p1: B4
  p1: C4
  p1: D4
  p1: E4
  p1: F4
  p1: A5
  p1: B5
  p1: C5
  p1: D5
  p1: E5
# end of save
