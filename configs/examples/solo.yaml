# One player fires at a hidden fleet. Remove "ships" for a random one.
preset: solo
players:
  - name: player
    ships: [B1-E1, H0-H2, A4-A6, D4-E4, G6-G7, C8-D8, J4, E6, A9, I9]
