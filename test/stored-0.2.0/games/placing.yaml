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
  nameShip: on-sinking
  repeatShots: waste
  revealBorder: false
  shotLimit: null
  torpedoes: 0
  recovery: false
  illegalMoves: abort
  placing: own
seed: 4
first: p1
players:
  - name: p1
    ships: [Carrier E7-I7, Battleship B9-E9, Cruiser G3-G5, Submarine C5-E5, Destroyer I6-J6]
    strategy: density
  - name: p2
    ships: [Carrier E2-E6, Battleship D1-G1, Cruiser G4-G6, Submarine G7-I7, Destroyer B5-B6]
    strategy: hunt
moves: |
  p1: F5
  p2: B2
  p1: E6
  p2: I10
  p1: D6
  p2: D9
  p1: E7
  p2: E9
  p1: F6
  p2: F9
  p1: E5
  p2: C9
  p1: E4
  p2: B9
  p1: E3
  p2: E6
  p1: E2
  p2: A9
  p1: G8
  p2: E2
  p1: H7
  p2: H2
  p1: H6
  p2: D4
  p1: I7
  p2: D3
  p1: G7
  p2: H9
  p1: C8
  p2: E7
  p1: H3
  p2: F7
  p1: C4
  p2: G7
  p1: G4
  p2: H7
  p1: G3
  p2: I7
  p1: H4
  p2: G9
  p1: G5
  p2: G2
  p1: G6
  p2: A1
  p1: B5
  p2: A4
  p1: B6
  p2: I1
  p1: D1
  p2: C8
  p1: C1
  p2: F3
  p1: F1
  p2: B8
  p1: G1
  p2: E1
  p1: E1
# end of save
