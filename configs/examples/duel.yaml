# The default layout: "battleship-sim" with moves but no config gives every player this layout.
preset: duel
players:
  - name: p1
    ships: [F0, B2-C2, E3-H3, A4-A6, D5-E5, H6-J6, C7-D7, D9, F9, H9]
  - name: p2
    grid: |
      . . . . . S . . . .
      . . . . . . . . . .
      . S S . . . . . . .
      . . . . S S S S . .
      S . . . . . . . . .
      S . . S S . . . . .
      S . . . . . . S S S
      . . S S . . . . . .
      . . . . . . . . . .
      . . . S . S . S . .
