# A damaged ship is repaired unless the next shot hits it too.
preset: solo
board: { rows: 6, columns: 6 }
fleet: [{ name: Cruiser, size: 3 }, { name: Destroyer, size: 2 }]
rules: { recovery: true }
players:
  - name: player
    ships: [B1-D1, A4-A5]
moves: |
  B1=hit A1=miss # the Cruiser recovers
  C1=hit A4=hit  # the Cruiser recovers again; the Destroyer stays damaged
  A5=sunk
  B1=hit C1=hit D1=sunk
