# battleship-sim save, format 1
preset: salvo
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
seed: 1
first: ann
players:
  - name: ann
    ships: [Carrier A1-A5, Battleship D3-G3, Cruiser J6-J8, Submarine C9-E9, Destroyer F6-G6]
  - name: bob
    ships: [Carrier C2-G2, Battleship B6-B9, Cruiser H4-H6, Submarine E8-G8, Destroyer J9-J10]
moves: |
  ann: J9
  ann: J10
  ann: A1
  ann: B2
  ann: C3
  bob: A1
  bob: A2
# end of save
