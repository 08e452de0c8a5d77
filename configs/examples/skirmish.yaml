# Three ships a team, for eight days at most. The seed determines drift and unaimed shots.
preset: skirmish
seed: 2
rules: { ships: 3, days: 8 }
players:
  - name: green # rows 0 to 4
    ships: [D2, E2, A0]
  - name: blue # rows 5 to 9
    ships: [C7, D7, H9]
