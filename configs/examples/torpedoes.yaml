# A torpedo sinks the ship that it hits.
preset: solo
board: { rows: 6, columns: 6 }
fleet: [{ name: Battleship, size: 4 }, { name: Destroyer, size: 2 }]
rules: { torpedoes: 2 }
players:
  - name: player
    ships: [B1-E1, A4-A5]
moves: |
  T F5=miss        # a miss also uses up a torpedo
  C1=hit T C1=sunk # a torpedo may target a cell that is already hit
  A4=hit A5=sunk
