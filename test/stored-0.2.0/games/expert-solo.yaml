# battleship-sim save, format 1
preset: solo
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
seed: 5
first: player
players:
  - name: player
    ships: [Battleship B6-B9, Cruiser H7-J7, Cruiser J2-J4, Destroyer F1-F2, Destroyer E8-F8, Destroyer C3-D3, Submarine H3, Submarine J0, Submarine B1, Submarine H9]
    strategy: expert
moves: |
  player: E3
  player: D4
  player: G5
  player: F6
  player: F2
  player: E2
  player: F3
  player: G2
  player: F1
  player: H4
  player: C5
  player: E7
  player: B6
  player: B5
  player: C6
  player: B7
  player: B8
  player: B9
  player: B2
  player: I7
  player: H7
  player: G7
  player: J7
  player: C1
  player: I3
  player: C3
  player: B3
  player: C2
  player: D3
  player: J2
  player: J3
  player: J1
  player: J4
  player: B0
  player: A1
  player: E5
  player: D6
  player: D8
  player: F8
  player: E8
  player: A0
  player: C0
  player: D0
  player: H0
  player: I0
  player: J0
  player: B1
  player: D1
  player: H1
  player: H2
  player: A3
  player: H3
  player: A4
  player: F4
  player: D5
  player: F5
  player: H5
  player: E6
  player: H9
# end of save
