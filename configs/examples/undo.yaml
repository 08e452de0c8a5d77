# "undo" reverts the last shot and all of its effects.
preset: solo
board: { rows: 4, columns: 4 }
fleet: [{ name: Destroyer, size: 2 }]
rules: { torpedoes: 1 }
players:
  - name: player
    ships: [B1-C1]
moves: |
  T D3=miss undo # the torpedo is returned to the player
  T B1=sunk
